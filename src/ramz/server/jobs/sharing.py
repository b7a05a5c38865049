"""Work that many ask for at once, done for all of them together."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from ramz.server.refusals import RefusedError

T = TypeVar("T")


class Sharing:
    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[Any]] = {}
        self._joined: dict[str, int] = {}

    async def once(self, name: str, work: Callable[[], Awaitable[T]]) -> T:
        """Do the work, or wait for the one of that name which is under way."""
        if name in self._running:
            try:
                return await self._outcome(name, work)
            except RefusedError as error:
                # Whoever began it has used up their own allowance, and not this caller's.
                if error.code != "too-many":
                    raise
        return await self._outcome(name, work)

    def joined(self, name: str) -> int:
        """How many have come to wait for that work since it began."""
        return self._joined.get(name, 0)

    async def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    def _outcome(self, name: str, work: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        if name in self._running:
            self._joined[name] = self.joined(name) + 1
        else:
            self._running[name] = asyncio.create_task(self._run(name, work))
        # One who leaves must not take the work away from the rest.
        return asyncio.shield(self._running[name])

    async def _run(self, name: str, work: Callable[[], Awaitable[T]]) -> T:
        try:
            return await work()
        finally:
            del self._running[name]
            self._joined.pop(name, None)
