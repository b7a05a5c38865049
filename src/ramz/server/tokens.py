"""Tokens. Each names a device, and through it a player."""

from __future__ import annotations

import hashlib
import secrets

TOKEN_PATTERN = r"^[A-Za-z0-9_-]{32,128}$"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """What is stored of a token. Tokens are random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
