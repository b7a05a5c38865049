"""Routes for players, strangers and club evenings."""

from types import ModuleType

from ramz.server.http.routes.people import events, profile, results

MODULES: tuple[ModuleType, ...] = (
    profile,
    events,
    results,
)
