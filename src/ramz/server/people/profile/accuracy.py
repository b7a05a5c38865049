"""A player's accuracy over time. Each game's is stored once its review is whole."""

from __future__ import annotations

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ramz import api
from ramz.api.coaching.reviews import ShownReview
from ramz.api.runtime import Runtime
from ramz.server.refusals import RefusedError
from ramz.storage import Database
from ramz.storage.queries.people import progress
from ramz.tables.chance import TABLE_ID

_MOST_SHOWN = 50
# How many of a player's latest games are reviewed for the chart's sake.
_MOST_REVIEWED = 10


class GameAccuracy(TypedDict):
    """`accuracy` is from 0 to 1, and `finished_at` in Unix time."""

    table: str
    finished_at: float
    accuracy: float


class AccuracyHistory(TypedDict):
    """Your latest reviewed `games`, oldest first. `waiting` of your latest have no review yet."""

    games: list[GameAccuracy]
    waiting: int


async def show(database: Database, player: str) -> AccuracyHistory:
    def read(connection: Connection) -> AccuracyHistory:
        found = progress.latest_accuracies(connection, player, _MOST_SHOWN)
        return {
            "games": [
                {"table": it, "finished_at": at, "accuracy": share} for it, at, share in found
            ],
            "waiting": len(progress.unreviewed(connection, player, _MOST_REVIEWED)),
        }

    return await database.read(read)


async def advance(runtime: Runtime[object], database: Database, player: str) -> None:
    """Take the review of the newest game that lacks one a little further."""
    for table in (await database.read(progress.unreviewed, player, _MOST_REVIEWED))[:1]:
        try:
            await note(runtime, database, table, await api.reviews.show(runtime, table))
        except RefusedError as error:
            if error.code != "damaged":
                raise
            # It must not stand in the way of the games before it.
            await database.write(progress.save_accuracies, table, {player: None})


async def note(
    runtime: Runtime[object], database: Database, review: str, shown: ShownReview
) -> None:
    """If this is the whole review of a table, store the accuracy of everyone who sat there."""
    if shown["review"] is None or not TABLE_ID.fullmatch(review):
        return
    table = await runtime.table(review)
    found = {
        # Of those who share a phone, none is known to be its owner.
        token: seat["accuracy"] if len(table.places(token)) == 1 else None
        for place, seat in zip(table.order, shown["review"]["seats"], strict=True)
        if (token := table.players[place].token)
    }
    if found != await database.read(progress.accuracies_at, review, list(found)):
        await database.write(progress.save_accuracies, review, found)
