"""Queries on a player's puzzle days, accuracy, and games brought from devices."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Double, delete, literal, select, text

from ramz.storage import damage
from ramz.storage.schema import seats, upsert
from ramz.storage.schema.games import FINISHED
from ramz.storage.schema.progress import accuracies, device_games, puzzle_days

_TABLES = (accuracies, device_games, puzzle_days)
TABLES = tuple(table.name for table in _TABLES)


class Accuracy(NamedTuple):
    table: str
    finished_at: float
    accuracy: float


def days_of(connection: Connection, player: str) -> list[str]:
    query = select(puzzle_days.c.day).where(puzzle_days.c.player == player)
    return sorted(row[0] for row in damage.sound(connection, query))


def add_days(connection: Connection, player: str, days: Iterable[str]) -> None:
    # Servers that lock rows in the same order don't deadlock.
    if rows := [{"player": player, "day": day} for day in sorted(days)]:
        connection.execute(upsert(connection, puzzle_days).on_conflict_do_nothing(), rows)


def count_device_games(connection: Connection, player: str, more: int) -> int:
    """Add to the count, and give it."""
    insert = upsert(connection, device_games).values(player=player, games=more)
    counting = insert.on_conflict_do_update(
        index_elements=["player"], set_={"games": device_games.c.games + more}
    )
    return int(connection.scalar(counting.returning(device_games.c.games)))


def finished_at(connection: Connection, player: str, table: str) -> float | None:
    """When a game of this player's ended, if the table is one."""
    query = select(seats.c.since).where(
        seats.c.table_id == table, seats.c.token == player, seats.c.outcome.is_not(None)
    )
    return next((row[0] for row in damage.salvaged(connection, query)), None)


def latest_accuracies(connection: Connection, player: str, most: int) -> list[Accuracy]:
    """Oldest first."""
    query = select(accuracies.c.table_id, accuracies.c.finished_at, accuracies.c.accuracy)
    query = query.where(accuracies.c.player == player, accuracies.c.accuracy.is_not(None))
    rows = damage.sound(connection, query.order_by(accuracies.c.finished_at.desc()).limit(most))
    return [Accuracy(*row) for row in rows][::-1]


def accuracies_at(
    connection: Connection, table: str, players: Sequence[str]
) -> dict[str, float | None]:
    query = select(accuracies.c.player, accuracies.c.accuracy).where(
        accuracies.c.player.in_(players), accuracies.c.table_id == table
    )
    return {row[0]: row[1] for row in damage.sound(connection, query)}


def save_accuracies(connection: Connection, table: str, found: Mapping[str, float | None]) -> None:
    """It goes by the seats, so that nothing is stored of a player who was deleted meanwhile."""
    for player in sorted(found):
        seat = select(
            seats.c.token, seats.c.table_id, seats.c.since, literal(found[player], Double)
        ).where(seats.c.table_id == table, seats.c.token == player)
        insert = upsert(connection, accuracies).from_select(list(accuracies.c), seat)
        connection.execute(
            insert.on_conflict_do_update(
                index_elements=["player", "table_id"], set_={"accuracy": found[player]}
            )
        )


def unreviewed(connection: Connection, player: str, among: int) -> list[str]:
    """Those of a player's latest games whose accuracy has yet to be worked out, newest first."""
    query = select(seats.c.table_id).where(seats.c.token == player, text(FINISHED))
    rows = damage.sound(connection, query.order_by(seats.c.since.desc()).limit(among))
    latest = [row[0] for row in rows]
    known = select(accuracies.c.table_id).where(
        accuracies.c.player == player, accuracies.c.table_id.in_(latest)
    )
    done = set(connection.scalars(known))
    return [table for table in latest if table not in done]


def merge(connection: Connection, source: str, heir: str) -> None:
    for table in (accuracies, puzzle_days):
        rest = [column for column in table.c if column.name != "player"]
        theirs = select(literal(heir), *rest).where(table.c.player == source)
        insert = upsert(connection, table).from_select([table.c.player, *rest], theirs)
        connection.execute(insert.on_conflict_do_nothing())
    if brought := device_games_of(connection, source):
        count_device_games(connection, heir, brought)
    forget(connection, source)


def forget(connection: Connection, player: str) -> None:
    for table in _TABLES:
        connection.execute(delete(table).where(table.c.player == player))


def export(connection: Connection, player: str) -> dict[str, object]:
    return {
        "puzzle_days": days_of(connection, player),
        "accuracy": [it._asdict() for it in latest_accuracies(connection, player, 2**31 - 1)],
        "games_from_devices": device_games_of(connection, player),
    }


def device_games_of(connection: Connection, player: str) -> int:
    query = select(device_games.c.games).where(device_games.c.player == player)
    return sum(row[0] for row in damage.sound(connection, query))
