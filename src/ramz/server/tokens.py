"""Table ids and seat tokens."""

from __future__ import annotations

import hashlib
import re
import secrets

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 14
TABLE_ID = re.compile(f"[a-z0-9]{{{_ID_LENGTH}}}")
NUMBER_LENGTH = 6
TOKEN_PATTERN = r"^[A-Za-z0-9_-]{32,128}$"


def new_table_id() -> str:
    """About 69 random bits, in letters that survive a messenger's link detection."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def new_table_number() -> int:
    """A number to read aloud. It never starts with a 0, which people leave out."""
    return secrets.SystemRandom().randrange(10 ** (NUMBER_LENGTH - 1), 10**NUMBER_LENGTH)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """What is stored of a token. Tokens are random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
