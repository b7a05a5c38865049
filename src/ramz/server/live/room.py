"""A table in memory, and those who listen to it."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field
from typing import Protocol

from ramz.rules import Seat
from ramz.tables.help import Help
from ramz.tables.table import Table


class Listener(Protocol):
    token: str | None

    def notify(self) -> None:
        """Something at the table has changed."""

    def drop(self) -> None:
        """This room will get no more changes."""


@dataclass(slots=True)
class Room:
    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    listeners: list[Listener] = field(default_factory=list)
    used_at: float = field(default_factory=time.monotonic)
    # Reads under way. A socket may be about to join, so the room has to stay.
    reads: int = 0
    # A version that the database may hold: another server's, or ours from a write that failed.
    rumored: int = 0
    # Each seat's help, and the number of moves for which it holds.
    helps: dict[Seat, tuple[int, Help | asyncio.Future[Help | None] | None]] = field(
        default_factory=dict
    )
    # The snapshots that have just been made, by version and by whom they are for.
    shown: dict[tuple[int | None, ...], bytes] = field(default_factory=dict)

    @property
    def behind(self) -> bool:
        return self.rumored > self.table.version
