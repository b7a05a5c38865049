"""How the kernel is run in Pyodide: by the browser, on a part of Python's own memory."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import numpy as np


class Instance:
    """A copy of the kernel with zeroed `memory` of its own."""

    def __init__(self) -> None:
        # web/src/backend/local/worker/python.ts provides this module.
        instantiate = import_module("ramz_kernel").instantiate
        size = instantiate(0).deskEnd.value
        words = np.zeros(size // 8 + 1, np.int64)
        self._base: int = words.__array_interface__["data"][0]
        self._exports = instantiate(self._base)
        self.memory = words.data.cast("B")

    def constant(self, name: str) -> int:
        """The place of an exported array in `memory`."""
        return int(getattr(self._exports, name).value - self._base) % (1 << 32)

    def call(self, name: str, *arguments: int) -> Any:
        """Run an exported function."""
        # A browser wants a BigInt for 64 bits and refuses one for 32, but takes digits for both.
        return getattr(self._exports, name)(*(str(int(argument)) for argument in arguments))
