"""How the kernel is run outside a browser: by wasmtime."""

from __future__ import annotations

import sys
import threading
from functools import cache
from importlib.resources import files
from typing import Any

import wasmtime

_PAGE = 1 << 16
_compiling = threading.Lock()


class _LeftAtExit:
    """Once Python is shutting down, wasmtime may fail to free an object and print a traceback."""

    _exiting = staticmethod(sys.is_finalizing)

    def __del__(self: Any) -> None:
        if not self._exiting():
            self.close()


class _Engine(_LeftAtExit, wasmtime.Engine): ...


class _Module(_LeftAtExit, wasmtime.Module): ...


class _Store(_LeftAtExit, wasmtime.Store): ...


@cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # The kernel is small, and a pool of compiler threads would not survive a fork.
    config.parallel_compilation = False
    engine = _Engine(config)
    code = files(__package__).joinpath("kernel.wasm").read_bytes()
    return engine, _Module(engine, code)


class Instance:
    """A copy of the kernel with zeroed `memory` of its own, for one thread at a time."""

    def __init__(self) -> None:
        with _compiling:
            engine, module = _compiled()
        self._store = store = _Store(engine)
        memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(0, None)))
        base = wasmtime.Global(store, wasmtime.GlobalType(wasmtime.ValType.i32(), False), 0)
        linker = wasmtime.Linker(engine)
        linker.define(store, "env", "memory", memory)
        linker.define(store, "desk", "base", base)
        self._exports: Any = linker.instantiate(store, module).exports(store)
        memory.grow(store, self.constant("deskEnd") // _PAGE + 1)
        buffer: Any = memory.get_buffer_ptr(store)
        # The store frees the memory, so it has to last as long as any array that looks into it.
        buffer.owner = store
        self.memory = memoryview(buffer).cast("B")

    def constant(self, name: str) -> int:
        """An exported number, or the place of an exported array in `memory`."""
        return int(self._exports[name].value(self._store))

    def call(self, name: str, *arguments: int) -> Any:
        """Run an exported function. Other threads run meanwhile."""
        return self._exports[name](self._store, *map(int, arguments))
