"""Rate limits. Each has a tight allowance for one token, and a wide one for a whole address.

The wide ones are made for a school of a thousand players behind one address.
"""

from __future__ import annotations

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from starlette.requests import HTTPConnection

from ramz.server.refusals import RefusedError


class Allowance(NamedTuple):
    at_once: int
    a_minute: float


class Limit(NamedTuple):
    name: str
    token: Allowance | None
    address: Allowance | None
    refusal: str = "too-many"


REQUESTS = Limit("requests", None, Allowance(20_000, 60_000))
NEW_TABLES = Limit("new tables", Allowance(30, 10), Allowance(500, 120), "too-many-tables")
SEATING = Limit("seating", Allowance(60, 30), Allowance(1000, 300))
MOVES = Limit("moves", Allowance(240, 120), Allowance(6000, 6000))
NOTES = Limit("notes", Allowance(300, 300), Allowance(12_000, 12_000))
LOOKUPS = Limit("lookups", Allowance(120, 60), Allowance(1500, 1200))
# Slips come in a burst, when a class types at once. A guesser needs a steady rate, so that is low.
WRONG_NUMBERS = Limit("wrong numbers", Allowance(8, 1), Allowance(500, 5), "too-many-numbers")
REACTIONS = Limit("reactions", Allowance(5, 6), None)
LEARNING = Limit("learning", Allowance(12, 4), Allowance(1000, 1000))
SOLVING = Limit("solving", Allowance(120, 120), Allowance(1200, 1200))
REVIEWING = Limit("reviewing", Allowance(400, 400), Allowance(2400, 2400))
NEW_SOCKETS = Limit("new sockets", None, Allowance(3000, 3000))
PINGS = Limit("pings", Allowance(60, 60), None)

# Sockets that are open at once. A player's count is for one table.
MOST_SOCKETS = {"address": 2000, "player": 16, "watchers": 200}


class Limits:
    """Each allowance is kept as the time at which it will be whole again."""

    def __init__(self, enabled: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._enabled = enabled
        self._whole_at: dict[tuple[str, str], float] = {}
        self._open: Counter[tuple[str, str]] = Counter()

    def spend(
        self, limit: Limit, connection: HTTPConnection, token: str | None, uses: int = 1
    ) -> None:
        """Count a use, or refuse if there is none left. A negative number gives uses back."""
        if not self._enabled:
            return
        now, spent = self._clock(), {}
        for who, allowance in ((token, limit.token), (address(connection), limit.address)):
            if who is None or allowance is None:
                continue
            interval = 60 / allowance.a_minute
            whole_at = max(self._whole_at.get((limit.name, who), now), now) + uses * interval
            wait = whole_at - now - allowance.at_once * interval
            if wait > 1e-6:
                raise RefusedError(limit.refusal, retry_after=math.ceil(wait))
            spent[limit.name, who] = whole_at
        self._whole_at.update(spent)

    @contextmanager
    def socket(self, kind: str, who: str) -> Iterator[None]:
        """Count a socket for as long as it is open."""
        key = (kind, who)
        if self._enabled and self._open[key] >= MOST_SOCKETS[kind]:
            raise RefusedError("too-many-sockets")
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]

    async def tidy(self) -> None:
        now = self._clock()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}


def address(connection: HTTPConnection) -> str:
    """Whom a request counts against. With IPv6, one home or phone has a whole /64."""
    host: str = (connection.scope.get("client") or ("",))[0]
    if ":" not in host:
        return host
    try:
        found = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(found.ipv4_mapped or f"{int(found) >> 64:x}/64")
