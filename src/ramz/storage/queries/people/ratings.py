"""Queries on ratings and the leaderboard. How a game changes a rating is `ramz.club`'s matter."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, select, text

from ramz.storage import damage
from ramz.storage.queries.people.hidden_names import likeness
from ramz.storage.schema import upsert
from ramz.storage.schema.results import RANKED, hidden_names, ratings

_PLAYERS_AT_ONCE = 5000


class Stored(NamedTuple):
    """A rating as the last rated game left it. Before the first, the first three are None.

    `starts` is the rated games that the player started, less those in which they went second.
    `played_at` is that game's date, and `rests_from` its service time.
    """

    rating: float | None = None
    deviation: float | None = None
    played_at: float | None = None
    games: int = 0
    starts: int = 0
    started_last: bool | None = None
    name: str | None = None
    listed: bool = False
    rests_from: float = 0


_ROWS = select(ratings.c.player, *(ratings.c[name] for name in Stored._fields))


def ratings_of(connection: Connection, players: Iterable[str]) -> dict[str, Stored]:
    """It has every one of these players, the new ones too."""
    found = dict.fromkeys(players, Stored())
    wanted = list(found)
    for at in range(0, len(wanted), _PLAYERS_AT_ONCE):
        query = _ROWS.where(ratings.c.player.in_(wanted[at : at + _PLAYERS_AT_ONCE]))
        found.update(
            (player, Stored(*rest)) for player, *rest in damage.salvaged(connection, query)
        )
    return found


def locked(connection: Connection, players: Iterable[str]) -> dict[str, Stored]:
    """Like `ratings_of`, and no other server can change them before this transaction ends."""
    # A row that is missing can't be locked by reading it. Writing each locks it either way.
    rows = [_row(player, Stored()) for player in sorted(set(players))]
    if not rows:
        return {}
    touch = upsert(connection, ratings).on_conflict_do_update(
        index_elements=["player"], set_={"games": ratings.c.games}
    )
    connection.execute(touch, rows)
    return ratings_of(connection, [str(row["player"]) for row in rows])


def save(connection: Connection, changed: Mapping[str, Stored]) -> None:
    """Store what was made from `locked` rows."""
    if changed:
        insert = upsert(connection, ratings)
        columns = {name: insert.excluded[name] for name in (*Stored._fields, "likeness")}
        rows = [_row(player, stored) for player, stored in changed.items()]
        connection.execute(
            insert.on_conflict_do_update(index_elements=["player"], set_=columns), rows
        )


def set_listing(connection: Connection, player: str, name: str | None, listed: bool) -> None:
    """Without a name, the stored one stays."""
    stored = locked(connection, [player])[player]
    save(connection, {player: stored._replace(name=name or stored.name, listed=listed)})


def best(connection: Connection, limit: int) -> dict[str, Stored]:
    """The highest ratings of those who consent to be listed, without hidden names."""
    hidden = exists().where(hidden_names.c.likeness == ratings.c.likeness)
    query = _ROWS.where(text(RANKED), ~hidden).order_by(ratings.c.rating.desc()).limit(limit)
    return {player: Stored(*rest) for player, *rest in damage.sound(connection, query)}


def remove(connection: Connection, player: str) -> None:
    connection.execute(delete(ratings).where(ratings.c.player == player))


def _row(player: str, stored: Stored) -> dict[str, object]:
    return stored._asdict() | {"player": player, "likeness": stored.name and likeness(stored.name)}
