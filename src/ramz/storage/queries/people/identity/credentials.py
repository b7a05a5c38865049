"""Queries on tokens, devices and passes. Tokens, cookies and secrets arrive here hashed."""

from __future__ import annotations

import secrets
import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from ramz.storage import damage
from ramz.storage.queries.heartbeats import service_time
from ramz.storage.schema import upsert
from ramz.storage.schema.players import devices, passes, players, tokens
from ramz.storage.schema.push import subscriptions

PassKind = Literal["link", "recovery", "download"]
_LOCK = int.from_bytes(b"ramz-who")


class DeniedError(Exception):
    """Undoes a transaction. Its argument is a refusal's code."""


class Standing(NamedTuple):
    """What a token stands for. It has no player once it has ended."""

    player: str | None
    # Its games were moved away. It plays on at the tables that were left, and takes no new seat.
    spent: bool = False


class Device(NamedTuple):
    id: str
    player: str
    label: str
    added_at: float
    seen_at: float


class Token(NamedTuple):
    device: Device | None
    spent: bool
    salt: str | None
    cookie: str | None


class Pass(NamedTuple):
    kind: PassKind
    player: str
    expired: bool
    used_by: str | None


_WITH_DEVICE = tokens.outerjoin(devices, devices.c.id == tokens.c.device)
_STANDINGS = (
    select(tokens.c.digest, devices.c.player, tokens.c.spent_at)
    .select_from(_WITH_DEVICE)
    .where(tokens.c.digest.in_(bindparam("digests", expanding=True)))
)
_TOKENS = select(devices, tokens.c.spent_at, tokens.c.salt, tokens.c.cookie).select_from(
    _WITH_DEVICE
)


def standings(connection: Connection, digests: Sequence[str]) -> dict[str, Standing]:
    rows = damage.salvaged(connection, _STANDINGS, {"digests": digests})
    known = {digest: Standing(player, spent_at is not None) for digest, player, spent_at in rows}
    return {digest: known.get(digest, Standing(digest)) for digest in digests}


def changes(connection: Connection, after: int | None) -> tuple[int, list[str]]:
    """The number of the latest change, and the tokens that have changed since an earlier one."""
    # SQLite sorts a damaged value after every number.
    query = select(func.max(tokens.c.change)).where(tokens.c.change < 2**62)
    latest = int(connection.scalar(query) or 0)
    if after is None or after >= latest:
        return latest, []
    return latest, list(connection.scalars(select(tokens.c.digest).where(tokens.c.change > after)))


def take_turn(connection: Connection) -> None:
    """Changes to what tokens stand for go one at a time, so they commit in their numbers' order."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def token(connection: Connection, digest: str) -> Token | None:
    return _token(connection, tokens.c.digest == digest)


def with_cookie(connection: Connection, cookie: str) -> Token | None:
    return _token(connection, tokens.c.cookie == cookie)


def _token(connection: Connection, which: ColumnElement[bool]) -> Token | None:
    if not (rows := damage.salvaged(connection, _TOKENS.where(which))):
        return None
    *device, spent_at, salt, cookie = rows[0]
    return Token(Device(*device) if device[0] else None, spent_at is not None, salt, cookie)


def registered(connection: Connection, digest: str, label: str = "") -> Token:
    """A token's row. One that has none becomes a new player's first device."""
    add = upsert(connection, tokens).on_conflict_do_nothing().returning(tokens.c.digest)
    if connection.execute(add, {"digest": digest, "device": digest}).first():
        now = time.time()
        new = upsert(connection, players).on_conflict_do_nothing().returning(players.c.id)
        # If the token's row was damaged, its device is still there, or was removed for good.
        if connection.execute(new, {"id": digest, "created_at": now}).first():
            connection.execute(insert(devices), Device(digest, digest, label, now, now)._asdict())
    found = token(connection, digest)
    assert found
    return found


def acting(connection: Connection, digest: str, label: str = "") -> Device:
    """The device that asks. It may have been removed since its request was let in."""
    found = registered(connection, digest, label)
    if found.device is None or found.spent:
        raise DeniedError("signed-out")
    return found.device


def salted(connection: Connection, digest: str) -> str:
    salt = func.coalesce(tokens.c.salt, secrets.token_hex(16))
    query = update(tokens).where(tokens.c.digest == digest).values(salt=salt)
    return str(connection.execute(query.returning(tokens.c.salt)).scalar_one())


def note_visit(connection: Connection, digest: str, device: str, cookie: str, label: str) -> None:
    connection.execute(update(tokens).where(tokens.c.digest == digest).values(cookie=cookie))
    seen = update(devices).where(devices.c.id == device)
    connection.execute(seen.values(seen_at=time.time(), label=label))


def devices_of(connection: Connection, player: str) -> list[Device]:
    query = select(devices).where(devices.c.player == player).order_by(devices.c.seen_at.desc())
    return [Device(*row) for row in damage.salvaged(connection, query)]


def merged_into(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(players.c.id).where(players.c.merged_into == player)))


def merge(connection: Connection, source: str, heir: str) -> None:
    """Give one player's devices to another."""
    theirs = devices.c.player == source
    _change(connection, tokens.c.device.in_(select(devices.c.id).where(theirs)))
    connection.execute(update(devices).where(theirs).values(player=heir))
    earlier = (players.c.id == source) | (players.c.merged_into == source)
    connection.execute(update(players).where(earlier).values(merged_into=heir))


def fold(connection: Connection, device: str, into: str) -> None:
    """Two devices have proved to be one browser."""
    connection.execute(update(tokens).where(tokens.c.device == device).values(device=into))
    connection.execute(delete(devices).where(devices.c.id == device))


def spend(connection: Connection, device: str) -> None:
    _unsubscribe(connection, device)
    _change(connection, tokens.c.device == device, spent_at=time.time())
    connection.execute(delete(passes).where(passes.c.device == device))


def end_tokens(connection: Connection, device: str) -> None:
    _unsubscribe(connection, device)
    _change(connection, tokens.c.device == device, device=None, salt=None, cookie=None)


def remove(connection: Connection, device: str) -> None:
    end_tokens(connection, device)
    connection.execute(delete(passes).where(passes.c.device == device))
    connection.execute(delete(devices).where(devices.c.id == device))


def forget(connection: Connection, player: str) -> None:
    for device in devices_of(connection, player):
        remove(connection, device.id)
    connection.execute(delete(players).where(players.c.id == player))


def _unsubscribe(connection: Connection, device: str) -> None:
    its_tokens = select(tokens.c.digest).where(tokens.c.device == device)
    connection.execute(delete(subscriptions).where(subscriptions.c.device.in_(its_tokens)))


def _change(connection: Connection, which: ColumnElement[bool], **values: object) -> None:
    number = changes(connection, None)[0] + 1
    connection.execute(update(tokens).where(which).values(change=number, **values))


def add_pass(
    connection: Connection, asker: str, digest: str, kind: PassKind, seconds: float | None
) -> None:
    """It takes the place of the player's earlier ones of its kind."""
    device, now = acting(connection, asker), time.time()
    theirs = passes.c.device.in_(select(devices.c.id).where(devices.c.player == device.player))
    connection.execute(delete(passes).where(theirs, passes.c.kind == kind))
    expires_at = None if seconds is None else service_time(connection) + seconds
    row = {"digest": digest, "kind": kind, "device": device.id, "made_at": now}
    connection.execute(insert(passes), row | {"expires_at": expires_at})


def find_pass(connection: Connection, digest: str) -> Pass | None:
    query = select(passes.c.kind, devices.c.player, passes.c.expires_at, passes.c.used_by)
    query = query.join_from(passes, devices, devices.c.id == passes.c.device)
    if not (rows := damage.sound(connection, query.where(passes.c.digest == digest))):
        return None
    kind, player, expires_at, used_by = rows[0]
    expired = expires_at is not None and expires_at <= service_time(connection)
    return Pass(kind, player, expired, used_by)


def use_pass(connection: Connection, digest: str, by: str) -> None:
    connection.execute(update(passes).where(passes.c.digest == digest).values(used_by=by))


def recovery_codes(connection: Connection, player: str) -> dict[str, float]:
    """When each was made, by the device that made it."""
    query = select(passes.c.device, passes.c.made_at)
    query = query.join_from(passes, devices, devices.c.id == passes.c.device)
    query = query.where(devices.c.player == player, passes.c.kind == "recovery")
    rows = damage.salvaged(connection, query)
    return {row[0]: row[1] for row in rows}
