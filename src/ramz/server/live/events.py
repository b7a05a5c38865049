"""What happens to tables, for any number of listeners."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, ParamSpec

from ramz.tables.table import Table

if TYPE_CHECKING:
    from ramz.server.live.cache import CachedTable
    from ramz.server.live.rows import StoredTable

P = ParamSpec("P")

log = logging.getLogger(__name__)


class Event(Generic[P]):
    """Listeners run on the event loop, in the order of their coming, and must not block it."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def listen(self, listener: Callable[P, object]) -> None:
        self._listeners.append(listener)

    def emit(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            try:
                listener(*args, **kwargs)
            except Exception:
                # What it was told is stored already, so the others must still hear of it.
                log.exception("a listener failed")


class TableEvents:
    def __init__(self) -> None:
        # The cache has another version of a table, from this server or from the database.
        self.changed: Event[[CachedTable]] = Event()
        # A table has been deleted or is damaged: its id, and the code of the refusal.
        self.lost: Event[[str, str]] = Event()
        # The next three come only on the server that stored the change, so once however many run.
        self.stored: Event[[StoredTable]] = Event()
        self.move_made: Event[[Table]] = Event()
        self.game_finished: Event[[Table]] = Event()
