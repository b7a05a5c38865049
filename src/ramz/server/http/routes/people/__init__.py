"""Routes for players, strangers and club evenings."""

from types import ModuleType

MODULES: tuple[ModuleType, ...] = ()
