"""Rate limits. Each has a tight allowance for one token, and a wide one for a whole address."""

from __future__ import annotations

import math
import time
from typing import NamedTuple

from starlette.requests import HTTPConnection

from ramz.server.refusals import RefusedError


class Allowance(NamedTuple):
    at_once: int
    a_minute: float


class Limit(NamedTuple):
    name: str
    token: Allowance
    address: Allowance | None
    refusal: str = "too-many"


WRONG_NUMBERS = Limit("wrong numbers", Allowance(8, 1), Allowance(100, 10), "too-many-numbers")
REACTIONS = Limit("reactions", Allowance(5, 6), None)
SOLVING = Limit("solving", Allowance(120, 120), Allowance(1200, 1200))


class Limits:
    """Each allowance is kept as the time at which it will be whole again."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._whole_at: dict[tuple[str, str], float] = {}

    def spend(
        self, limit: Limit, connection: HTTPConnection, token: str | None, uses: int = 1
    ) -> None:
        """Count a use, or refuse if there is none left. A negative number gives uses back."""
        if not self._enabled:
            return
        now, spent = time.monotonic(), {}
        address = connection.client.host if connection.client else ""
        for who, allowance in ((token, limit.token), (address, limit.address)):
            if who is None or allowance is None:
                continue
            interval = 60 / allowance.a_minute
            whole_at = max(self._whole_at.get((limit.name, who), now), now) + uses * interval
            wait = whole_at - now - allowance.at_once * interval
            if wait > 1e-6:
                raise RefusedError(limit.refusal, retry_after=math.ceil(wait))
            spent[limit.name, who] = whole_at
        self._whole_at.update(spent)

    async def tidy(self) -> None:
        now = time.monotonic()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
