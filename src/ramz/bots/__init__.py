"""Computer players: a `View` in, a `Move` out."""

from __future__ import annotations

import secrets

from ramz.bots.bot import Bot
from ramz.bots.evaluation import Evaluated, evaluate
from ramz.rules import Move, View
from ramz.text import RamzError, isolate, quote

__all__ = ["LEVELS", "Bot", "Evaluated", "choose", "create", "evaluate"]

LEVELS = ("easy", "medium", "hard", "expert")


def create(name: str, seed: int | str | None = None, effort: float = 1) -> Bot:
    """A bot of that level, or `random`. The same seed and view always give the same move.

    An `effort` below 1 cuts the search of `expert` to that share.
    """
    # They load NumPy, which a table doesn't need in order to know the levels.
    from ramz.bots.baseline import Random
    from ramz.bots.casual import EASY, MEDIUM, Casual
    from ramz.bots.hard import Hard

    seed = secrets.randbits(64) if seed is None else seed
    match name:
        case "random":
            return Random(seed)
        case "easy":
            return Casual(EASY, seed)
        case "medium":
            return Casual(MEDIUM, seed)
        case "hard":
            return Hard(seed)
        case "expert":
            from ramz.bots.expert import Expert

            return Expert(seed, effort)
    raise RamzError(
        "unknown-bot",
        f"{quote(name)} is not a bot; choose from: {', '.join(LEVELS)}, random",
        f"رباتی به نام {isolate(quote(name))} وجود ندارد",
    )


def choose(name: str, seed: int | str, view: View, effort: float = 1) -> Move:
    """One move. Bots keep nothing between moves, so any process can make any of them."""
    return create(name, seed, effort).choose(view)
