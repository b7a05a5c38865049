"""The puzzle calendar. Each browser adds its days, and none is ever taken away."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta

from typing_extensions import TypedDict

from ramz.server.people.profile.refusals import ProfileError
from ramz.storage import Database
from ramz.storage.queries.people import progress

# Well before the first release. It bounds what one player can store.
FIRST_DAY = date(2024, 1, 1)


class PuzzleCalendar(TypedDict):
    """On each of `days` you solved one of its puzzles. `first` to `last` can be added."""

    days: list[str]
    first: str
    last: str


async def show(database: Database, player: str, today: date) -> PuzzleCalendar:
    days = await database.read(progress.days_of, player)
    return {"days": days, "first": FIRST_DAY.isoformat(), "last": _last(today).isoformat()}


async def add(database: Database, player: str, days: Sequence[date], today: date) -> None:
    if not all(FIRST_DAY <= day <= _last(today) for day in days):
        raise ProfileError("no-such-day")
    await database.write(progress.add_days, player, {day.isoformat() for day in days})


def _last(today: date) -> date:
    """A device goes by Tehran's date, which may be ahead of this server's."""
    return today + timedelta(days=1)
