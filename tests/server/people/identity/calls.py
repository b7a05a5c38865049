"""The requests that a player's devices make."""

import secrets

from ramz.server.environment import Timings
from ramz.storage import schema
from tests.server.clients import (
    bearing,
    ok,
)
from tests.server.service_time import connected

SIGNED_OUT = (401, "signed-out")
TIMINGS = Timings(heartbeat=0.03, server_silence=600, comparison=3600)


def fresh():
    return secrets.token_hex(20)


def call(http, token, method, route, **body):
    return http.request(method, f"/api/player{route}", headers=bearing(token), json=body or None)


def link(http, token):
    return ok(call(http, token, "POST", "/link"))["url"]


def add(http, token, secret):
    return call(http, token, "POST", "/devices", secret=secret)


def devices(http, token):
    return ok(call(http, token, "GET", "/devices"))["devices"]


def second_device(http, token):
    ok(add(http, other := fresh(), link(http, token)))
    return other


def remove(http, token, other):
    return call(http, token, "DELETE", f"/devices/{devices(http, other)[0]['id']}")


def visit(http, token, cookie=None, **headers):
    http.cookies.clear()
    headers |= bearing(token) | ({"cookie": f"ramz_device={cookie}"} if cookie else {})
    reply = http.post("/api/player/visit", headers=headers)
    http.cookies.clear()
    return reply


def move_here(http, token, heir):
    return http.post("/api/games/move-here", json={"token": token}, headers=bearing(heir))


def listed(http, token):
    mine = ok(http.get("/api/games", headers=bearing(token)))
    return {game["table"] for game in mine["running"] + mine["finished"]}


def rows(database):
    """All that is stored, as text."""
    with connected(database) as connection:
        tables = schema.metadata.sorted_tables
        return str([connection.execute(table.select()).all() for table in tables])
