"""Numba, set up alike for every inner loop."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])
# The loops allocate nothing, so they can do without reference counts, which makes them faster.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: _Function) -> _Function:
    """Compile a function that only compiled code calls."""
    return cast("_Function", numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def compiled(function: _Function) -> _Function:
    """Compile a function on first use, and keep the result on disk if some folder allows it."""
    try:
        return cast("_Function", numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast("_Function", numba.njit(nogil=True, **_OPTIONS)(function))
