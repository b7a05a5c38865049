"""Computer players: a `View` in, a `Move` out."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from ramz.bots.bot import Bot
from ramz.bots.hard import Hard
from ramz.text import RamzError, isolate, quote

__all__ = ["LEVELS", "Bot", "create"]

_BOTS: dict[str, Callable[[int | str], Bot]] = {"hard": Hard}
LEVELS = tuple(_BOTS)


def create(name: str, seed: int | str | None = None) -> Bot:
    """A bot of that level. The same seed and view always give the same move."""
    if name not in LEVELS:
        raise RamzError(
            "unknown-bot",
            f"{quote(name)} is not a bot; choose from: {', '.join(LEVELS)}",
            f"رباتی به نام {isolate(quote(name))} نداریم",
        )
    return _BOTS[name](secrets.randbits(64) if seed is None else seed)
