"""A page's visit: it restores a player from the cookie, and gives the cookie to keep."""

from __future__ import annotations

import hmac
import time
from typing import NamedTuple

from sqlalchemy import Connection

from ramz.server.people.identity.refusals import IdentityError
from ramz.server.people.identity.resolving import Identities
from ramz.server.tokens import hashed
from ramz.storage import Database
from ramz.storage.queries.people.identity import credentials, holdings, players

# "Last seen" is no more exact than this, so most visits write nothing.
_SEEN_SECONDS = 3600


class Visited(NamedTuple):
    cookie: str
    restored: bool


async def visit(
    database: Database, identities: Identities, token: str, cookie: str | None, label: str
) -> Visited:
    digest = hashed(token)
    known = await database.read(credentials.token, digest)
    restored = False
    if known is None and cookie:
        restored = await database.read(credentials.with_cookie, hashed(cookie)) is not None
        if restored:
            await identities.change(players.restore, digest, hashed(cookie))
    if known and known.device and not known.spent:
        if await database.read(holdings.with_stray_seats, known.device.player):
            await identities.change(players.gather, digest)
        if known.salt and abs(time.time() - known.device.seen_at) < _SEEN_SECONDS:
            return Visited(_cookie(token, known.salt), restored)
    try:
        return Visited(await database.write(_note, token, label), restored)
    except credentials.DeniedError as error:
        raise IdentityError(*error.args) from None


def _note(connection: Connection, token: str, label: str) -> str:
    digest = hashed(token)
    device = credentials.acting(connection, digest, label)
    cookie = _cookie(token, credentials.salted(connection, digest))
    credentials.note_visit(connection, digest, device.id, hashed(cookie), label)
    return cookie


def _cookie(token: str, salt: str) -> str:
    """The same for each of a browser's tabs. Neither the token nor the database alone gives it."""
    return hmac.new(salt.encode(), token.encode(errors="replace"), "sha256").hexdigest()
