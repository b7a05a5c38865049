"""The HTTP and WebSocket routes, one module for each part of the product."""

from ramz.server.routes import companion, games, health, invites, live, pages, play, seating

# Routes are tried in order, so moves come first.
MODULES = (play, live, seating, invites, games, companion, health, pages)
