"""The HTTP and WebSocket routes, one module for each part of the product."""

from ramz.server.http.routes import (
    coach,
    companion,
    games,
    health,
    invites,
    live,
    people,
    play,
    reviews,
    seating,
)

# Routes are tried in order, so moves come first.
MODULES = (play, live, seating, invites, games, companion, coach, reviews, *people.MODULES, health)
