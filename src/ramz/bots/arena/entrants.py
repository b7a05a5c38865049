"""From an entrant's name to its bot."""

from __future__ import annotations

import inspect
import pkgutil
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from ramz.bots import Bot, create
from ramz.text import RamzError, isolate, quote


class EntrantError(RamzError):
    """A bot that can't be loaded, or that failed in a game."""


def blame(name: str, what: str, error: BaseException) -> EntrantError:
    cause = str(error) if isinstance(error, RamzError) else f"{type(error).__name__}: {error}"
    return EntrantError(
        "bad-entrant",
        f"{quote(name)} {what}: {cause}",
        f"ربات {isolate(quote(name))} خطا داد: {isolate(cause)}",
    )


@cache
def factory(name: str) -> Callable[[int], Bot]:
    """A built-in bot, or `module:factory`, which is given a seed if it takes an argument."""
    if ":" not in name:
        create(name, 0)
        return partial(create, name)
    # An installed command doesn't look in the current folder, where people keep their bot.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found: Callable[..., Bot] = pkgutil.resolve_name(name)
        seeded = bool(inspect.signature(found).parameters)
    except (Exception, SystemExit) as error:
        raise blame(name, "can't be loaded", error) from None
    return found if seeded else lambda _seed: found()
