"""From a token to its player, with no query for a token that is in use.

Servers that share a database hold a lease on what they remember. Each asks at every heartbeat
which tokens have changed, and trusts its memory only for a little longer than that. A change is
acknowledged once every lease from before it has run out, so no server can still go by the old.
"""

from __future__ import annotations

import asyncio
import itertools
import math
import time
from collections.abc import Callable
from typing import Any

from ramz.server.live.replication import Replication
from ramz.server.people.identity.refusals import IdentityError
from ramz.server.tokens import hashed
from ramz.storage import Database, UnavailableError
from ramz.storage.queries.people.identity import credentials
from ramz.storage.queries.people.identity.credentials import DeniedError, Standing
from ramz.storage.queries.people.identity.players import Changed

_LEASE_BEATS = 1.5
_MOST_REMEMBERED = 50_000
_TOKENS_AT_ONCE = 500


class Identities:
    def __init__(self, database: Database, replication: Replication, heartbeat: float) -> None:
        self._database = database
        self._replication = replication
        self._lease = _LEASE_BEATS * heartbeat if database.shared else 0
        self._trusted_until = -math.inf if database.shared else math.inf
        self._remembered: dict[str, Standing] = {}
        self._latest_change: int | None = None
        # Counts the times that something was forgotten, which a read under way may predate.
        self._forgettings = 0
        self._wanted: dict[str, list[asyncio.Future[Standing | None]]] = {}
        self._reading: asyncio.Task[None] | None = None

    async def standing(self, digest: str) -> Standing:
        known = self._remembered.get(digest)
        if known is not None and time.monotonic() < self._trusted_until:
            return known
        read: asyncio.Future[Standing | None] = asyncio.get_running_loop().create_future()
        self._wanted.setdefault(digest, []).append(read)
        if self._reading is None:
            self._reading = asyncio.create_task(self._read_wanted())
        if (found := await read) is None:
            raise UnavailableError
        return found

    async def player_of(self, token: str) -> str:
        """The player of a token that has come in a body or over a socket."""
        player, spent = await self.standing(hashed(token))
        if player is None or spent:
            raise IdentityError("signed-out")
        return player

    async def change(self, query: Callable[..., Changed], *arguments: Any) -> Changed:
        """Run a change to a player. When it returns, every server goes by it."""
        # Memory has to follow the database, even if whoever asked has gone.
        changed = await asyncio.shield(self._change(query, *arguments))
        await asyncio.sleep(self._lease)
        return changed

    async def refresh(self) -> None:
        """Forget the tokens that have changed, and renew the lease."""
        asked_at, known = time.monotonic(), self._latest_change
        latest, digests = await self._database.read(credentials.changes, known)
        if known is None or latest < known:
            self._forget_all()
        for digest in digests:
            self._remembered.pop(digest, None)
            self._forgettings += 1
        self._latest_change = latest
        self._trusted_until = max(self._trusted_until, asked_at + self._lease)

    def start_over(self) -> None:
        """For when the database may have gone back, or may have changed unseen."""
        self._forget_all()
        self._latest_change = None

    def _forget_all(self) -> None:
        self._remembered.clear()
        self._forgettings += 1

    async def _change(self, query: Callable[..., Changed], *arguments: Any) -> Changed:
        try:
            changed = await self._database.write(query, *arguments)
            for table_id, version in changed.versions.items():
                self._replication.hear(table_id, version)
            await self.refresh()
        except DeniedError as error:
            raise IdentityError(*error.args) from None
        except UnavailableError:
            self.start_over()
            raise
        return changed

    async def _read_wanted(self) -> None:
        """One read runs at a time, and takes all the tokens that were asked for meanwhile."""
        try:
            while self._wanted:
                digests = list(itertools.islice(self._wanted, _TOKENS_AT_ONCE))
                waiting = {digest: self._wanted.pop(digest) for digest in digests}
                found: dict[str, Standing] = {}
                try:
                    found = await self._read(digests)
                finally:
                    for digest, reads in waiting.items():
                        for read in reads:
                            if not read.done():
                                read.set_result(found.get(digest))
        finally:
            self._reading = None

    async def _read(self, digests: list[str]) -> dict[str, Standing]:
        forgettings = self._forgettings
        try:
            found = await self._database.read(credentials.standings, digests)
        except UnavailableError:
            return {}
        if len(self._remembered) >= _MOST_REMEMBERED:
            self._remembered.clear()
        if forgettings == self._forgettings:
            self._remembered |= found
        return found
