"""Numba, set up alike for every inner loop."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])
# The loops allocate nothing, so they can do without reference counts, which makes them faster.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = sorted(Path(__file__).parent.rglob("*.py"))
_EDITION = zlib.crc32(b"".join(map(Path.read_bytes, _SOURCES)))


def inner(function: _Function) -> _Function:
    """Compile a function that only compiled code calls."""
    options: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}
    return cast("_Function", numba.njit(**options)(function))


def compiled(function: _Function) -> _Function:
    """Compile a function on first use, and keep the result on disk if some folder allows it."""
    # Numba files its cache under this name, and would miss a change to a callee in another file.
    function.__qualname__ += f"_{_EDITION:08x}"
    try:
        return cast("_Function", numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast("_Function", numba.njit(nogil=True, **_OPTIONS)(function))
