"""The parts of a running server, and their upkeep."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

from starlette.requests import HTTPConnection

from ramz.server import thinking
from ramz.server.dealer import Dealer
from ramz.server.hall import Hall
from ramz.server.settings import Settings
from ramz.server.workers import Workers
from ramz.storage import Database, UnavailableError, open_engine

_UPKEEP_SECONDS = 1

log = logging.getLogger(__name__)


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(open_engine(settings.database))
        self.hall = Hall(self.database)
        self.searchers = Workers(settings.workers, thinking.QUEUE)
        self.dealer = Dealer(self.hall, self.searchers, settings.bot_pause)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        upkeep = asyncio.create_task(self._keep_up())
        try:
            yield
        finally:
            upkeep.cancel()
            await asyncio.gather(upkeep, return_exceptions=True)
            await self.dealer.close()
            self.searchers.close()
            await self.database.close()

    async def _keep_up(self) -> None:
        while True:
            for chore in (self.dealer.take_over, self.hall.tidy, self.searchers.rest):
                try:
                    await chore()
                except UnavailableError:
                    pass  # Already logged, and the next round tries again.
                except Exception:
                    log.exception("upkeep failed")
            await asyncio.sleep(_UPKEEP_SECONDS)


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.app.state.services
    return found
