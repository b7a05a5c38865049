"""Names that a package loads on first use, so that importing it doesn't load NumPy."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module


def on_first_use(package: str, places: dict[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. `places` has the module that has each name, or is it."""

    def load(name: str) -> object:
        if name not in places:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(f"{package}.{places[name]}")
        found = module if places[name].rpartition(".")[2] == name else getattr(module, name)
        setattr(sys.modules[package], name, found)
        return found

    return load
