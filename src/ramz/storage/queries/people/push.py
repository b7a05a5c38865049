"""Queries on push subscriptions, one for each device, and on the tables where a turn may come."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from ramz.storage import damage
from ramz.storage.queries.heartbeats import service_time
from ramz.storage.schema import seats, tables, upsert
from ramz.storage.schema.push import keys, subscriptions

_c = subscriptions.c
_PLAYERS_A_QUERY = 500


class Subscription(NamedTuple):
    device: str
    player: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str
    hidden_table: str | None
    stored_at: float


class KeyPair(NamedTuple):
    """Both in URL-safe Base64."""

    private: str
    public: str


class Running(NamedTuple):
    table: str
    stamp: int
    changed_at: float


def key_pair(connection: Connection) -> KeyPair | None:
    found = damage.sound(connection, select(keys.c.private, keys.c.public))
    return KeyPair(*found[0]) if found else None


def adopt_key_pair(connection: Connection, pair: KeyPair) -> KeyPair:
    """Store the pair, unless another server was first. Returns the one that is stored."""
    if any(it.damaged for it in damage.checked(connection, select(keys).with_for_update())):
        connection.execute(delete(keys))
    insert = upsert(connection, keys).values(id=1, **pair._asdict())
    connection.execute(insert.on_conflict_do_nothing())
    return key_pair(connection) or pair


def save(connection: Connection, subscription: Subscription) -> None:
    values = subscription._asdict() | {"kept_from": service_time(connection)}
    # A browser that has lost its token keeps its endpoint.
    same = (_c.endpoint == subscription.endpoint, _c.auth == subscription.auth)
    connection.execute(delete(subscriptions).where(*same, _c.device != subscription.device))
    insert = upsert(connection, subscriptions).values(values)
    connection.execute(insert.on_conflict_do_update(index_elements=["device"], set_=values))


def renew(connection: Connection, old: tuple[str, str], new: tuple[str, str, str]) -> bool:
    """`old` is an endpoint and its secret; `new` an endpoint, its public key and its secret."""
    change = update(subscriptions).where(_c.endpoint == old[0], _c.auth == old[1])
    return (
        connection.execute(change.values(endpoint=new[0], p256dh=new[1], auth=new[2])).rowcount > 0
    )


def set_hidden_table(connection: Connection, device: str, table: str | None) -> None:
    connection.execute(update(subscriptions).where(_c.device == device).values(hidden_table=table))


def of_players(connection: Connection, players: Sequence[str]) -> list[Subscription]:
    found: list[Subscription] = []
    for at in range(0, len(players), _PLAYERS_A_QUERY):
        query = select(*_c[Subscription._fields]).where(
            _c.player.in_(players[at : at + _PLAYERS_A_QUERY])
        )
        found += [Subscription(*row) for row in damage.sound(connection, query)]
    return found


def stands(connection: Connection, device: str, endpoint: str) -> bool:
    query = select(_c.device).where(_c.device == device, _c.endpoint == endpoint)
    return connection.scalar(query) is not None


def drop(connection: Connection, device: str, endpoint: str) -> None:
    """A newer subscription of the same device stays."""
    connection.execute(delete(subscriptions).where(_c.device == device, _c.endpoint == endpoint))


def drop_older(connection: Connection, than: float) -> None:
    connection.execute(delete(subscriptions).where(_c.kept_from < than))


def forget_device(connection: Connection, device: str) -> None:
    connection.execute(delete(subscriptions).where(_c.device == device))


def merge(connection: Connection, source: str, heir: str) -> None:
    connection.execute(update(subscriptions).where(_c.player == source).values(player=heir))


def forget(connection: Connection, player: str) -> None:
    connection.execute(delete(subscriptions).where(_c.player == player))


def export(connection: Connection, player: str) -> list[dict[str, object]]:
    """An endpoint's path and keys are secrets, so only its host is given."""
    return [
        {"service": it.endpoint.split("/")[2], "language": it.language, "stored_at": it.stored_at}
        for it in of_players(connection, [player])
    ]


def running(connection: Connection, player: str, limit: int) -> list[Running]:
    """The player's unfinished tables that last changed. No document is read."""
    query = select(tables.c.id, tables.c.stamp, tables.c.changed_at).join_from(seats, tables)
    query = query.where(seats.c.token == player, seats.c.outcome.is_(None))
    # A waiting room with a bot in it counts as a game against bots until a second person sits.
    query = query.where(seats.c.against.is_(None) | (tables.c.phase == "waiting"))
    rows = damage.salvaged(connection, query.order_by(tables.c.changed_at.desc()).limit(limit))
    return [Running(*row) for row in rows]
