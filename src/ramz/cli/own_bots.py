"""Calling somebody's own bot, which may do anything. Whatever goes wrong becomes one line."""

from __future__ import annotations

import os
import traceback
from pathlib import Path

import ramz
from ramz.bots import LEVELS, Bot
from ramz.bots.arena.entrants import blame, factory
from ramz.rules import Move, View
from ramz.text import RamzError, isolate, quote


def bot_name(word: str) -> str:
    """A level in any case, or `module:factory`. Who names a file is told what to type instead."""
    module, colon, maker = word.partition(":")
    if not colon and word.lower() in (*LEVELS, "random"):
        return word.lower()
    file = module.removesuffix(".py") + ".py"
    if os.path.isfile(file) and (file == module or not colon):  # noqa: PTH113 (`Path`'s can raise)
        meant = f"{Path(file).stem}:{maker or 'CLASS'}"
        raise RamzError(
            "unknown-bot",
            f"{quote(word)} is not a bot; from the file's folder, name it as {meant}",
            f"در پوشه همان فایل، نام ربات را این‌طور بنویس: {isolate(meant)}",
        )
    return word


def made(name: str, seed: int) -> Bot:
    """`name` is a level, or `module:factory`."""
    make = factory(name)
    try:
        bot = make(seed)
        if not callable(getattr(bot, "choose", None)):
            raise TypeError(f"{type(bot).__name__} has no method `choose`")
    except (Exception, SystemExit) as error:
        raise blame(name, f"can't be made{_where(error)}", error) from None
    return bot


def checked_move(name: str, bot: Bot, view: View) -> Move:
    number = len(view.moves) + 1
    try:
        move = bot.choose(view)
        if not isinstance(move, Move):
            raise TypeError(f"`choose` returned {type(move).__name__}, not a move")
    except (Exception, SystemExit) as error:
        raise blame(name, f"failed on move {number}{_where(error)}", error) from None
    try:
        view.legal.check(move)
    except RamzError as error:
        raise blame(name, f"chose an illegal move {number}, {move}", error) from None
    return move


def _where(error: BaseException) -> str:
    """The bot's own line that the error came through."""
    for frame in traceback.extract_tb(error.__traceback__):
        file = Path(frame.filename)
        if not file.is_relative_to(Path(ramz.__file__).parent):
            return f" ({file.name}, line {frame.lineno})"
    return ""
