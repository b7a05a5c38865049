"""The changes to a player as a whole. Each is one transaction, and is safe to repeat."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection

from ramz.storage.queries.people import events, personal, push, queue
from ramz.storage.queries.people.identity import credentials, holdings
from ramz.storage.queries.people.identity.credentials import DeniedError


class Changed(NamedTuple):
    versions: holdings.Versions
    # How many tables were left as they were, since both players sit at them.
    left: int = 0


def move_games(connection: Connection, asker: str, giver: str) -> Changed:
    """Take over what another token's player has. No device of theirs gains anything by it."""
    credentials.take_turn(connection)
    heir = credentials.acting(connection, asker).player
    device, spent, *_ = credentials.registered(connection, giver)
    if device is None or device.player == heir:
        return Changed({})
    if spent:
        return Changed({}, holdings.count_shared(connection, device.player, heir))
    _hold(connection, device.player)
    versions, left = holdings.hand_over(connection, device.player, heir)
    personal.merge(connection, device.player, heir, with_devices=False)
    # The token has travelled in a link, so it must not see what this player does from now on.
    if len(credentials.devices_of(connection, device.player)) > 1:
        credentials.remove(connection, device.id)
    else:
        credentials.spend(connection, device.id)
    return Changed(versions, len(left))


def add_device(connection: Connection, asker: str, secret: str, label: str) -> Changed:
    """Join the player whose device link or recovery code this is."""
    credentials.take_turn(connection)
    own = credentials.acting(connection, asker, label).player
    found = credentials.find_pass(connection, secret)
    if found is None or found.kind == "download":
        raise DeniedError("wrong-secret")
    if found.player == own:
        return Changed({})
    if found.used_by or found.expired:
        raise DeniedError("used-link" if found.used_by else "old-link")
    if found.kind == "link":
        credentials.use_pass(connection, secret, asker)
    return _merge(connection, own, found.player)


def restore(connection: Connection, asker: str, cookie: str) -> Changed:
    """Make a new token one more of the device that holds this cookie."""
    credentials.take_turn(connection)
    earlier = credentials.with_cookie(connection, cookie)
    if earlier is None or earlier.device is None or credentials.token(connection, asker):
        return Changed({})
    if earlier.spent:
        credentials.end_tokens(connection, earlier.device.id)
    own = credentials.acting(connection, asker)
    changed = _merge(connection, own.player, earlier.device.player)
    credentials.fold(connection, own.id, earlier.device.id)
    return changed


def gather(connection: Connection, asker: str) -> Changed:
    """Take what a request that was under way has stored for a player after their merging."""
    credentials.take_turn(connection)
    heir = credentials.acting(connection, asker).player
    versions: holdings.Versions = {}
    for source in holdings.with_stray_seats(connection, heir):
        _hold(connection, source)
        versions |= holdings.hand_over(connection, source, heir).versions
        personal.merge(connection, source, heir)
    return Changed(versions)


def remove_device(connection: Connection, asker: str, device: str) -> Changed:
    credentials.take_turn(connection)
    own = credentials.acting(connection, asker)
    if device == own.id:
        raise DeniedError("this-device")
    if any(it.id == device for it in credentials.devices_of(connection, own.player)):
        credentials.remove(connection, device)
    return Changed({})


def subscribe(connection: Connection, subscription: push.Subscription) -> None:
    """For the device's player of this moment, and not if it was removed since it was let in."""
    credentials.take_turn(connection)
    player = credentials.acting(connection, subscription.device).player
    push.save(connection, subscription._replace(player=player))


def withdraw(connection: Connection, player: str) -> None:
    """The first step of erasing: nothing seats this player any more."""
    queue.forget(connection, player)
    events.forget(connection, player)


def erase(connection: Connection, asker: str) -> Changed:
    credentials.take_turn(connection)
    player = credentials.acting(connection, asker).player
    versions: holdings.Versions = {}
    for each in (player, *credentials.merged_into(connection, player)):
        _hold(connection, each)
        versions |= holdings.erase(connection, each)
        personal.forget(connection, each)
        credentials.forget(connection, each)
    return Changed(versions)


def export(connection: Connection, secret: str) -> dict[str, object]:
    found = credentials.find_pass(connection, secret)
    if found is None or found.kind != "download" or found.expired:
        raise DeniedError("old-download")
    devices = [
        {"label": it.label, "added_at": it.added_at, "seen_at": it.seen_at}
        for it in credentials.devices_of(connection, found.player)
    ]
    games = holdings.export(connection, found.player)
    return {"devices": devices, "games": games} | personal.export(connection, found.player)


def _hold(connection: Connection, player: str) -> None:
    """Until the commit, no other server seats this player at a new table or ends their game."""
    queue.lock(connection)
    holdings.locked(connection, player)
    events.touch(connection, player)


def _merge(connection: Connection, source: str, heir: str) -> Changed:
    _hold(connection, source)
    versions, left = holdings.hand_over(connection, source, heir)
    # One seat would be left with nobody to play it.
    if "playing" in left:
        raise DeniedError("same-table")
    personal.merge(connection, source, heir)
    credentials.merge(connection, source, heir)
    return Changed(versions, len(left))
