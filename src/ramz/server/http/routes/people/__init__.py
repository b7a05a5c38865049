"""Routes for players, strangers and club evenings."""

from types import ModuleType

from ramz.server.http.routes.people import events, players, profile, push, queue, results

MODULES: tuple[ModuleType, ...] = (
    events,
    players,
    profile,
    push,
    queue,
    results,
)
