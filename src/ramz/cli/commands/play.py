"""`ramz play`: a game against bots in the terminal."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ramz.text import RamzError


def play(
    bots: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="BOT",
            help="One to three of easy, medium, hard, expert and module:factory. "
            "One medium by default.",
        ),
    ] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Your seat. Seat 0, the default, starts.")
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="NAME", help="first-wins (the default) or equal-turns.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Deal the same game again.")] = None,
    save: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Keep the game here, and not in your data folder."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game, or any record.")
    ] = None,
) -> None:
    """Play against bots in the terminal. The game is saved after every move."""
    from ramz.cli.own_bots import bot_name
    from ramz.cli.playing.match import Match, new_file
    from ramz.cli.playing.session import Session

    levels = [bot_name(word) for word in bots or []]
    if resume is None:
        match = Match.new(levels, seat, rules or "first-wins", seed)
    elif rules is None and seed is None:
        match = Match.load(resume, levels, seat)
    else:
        raise RamzError(
            "already-dealt",
            "a resumed game has its own rules and deal; leave out --rules and --seed",
            "بازیِ ذخیره‌شده قانون و چینش خودش را دارد",
        )
    opponents = match.opponents()
    path = resume if resume and save is None else new_file(save)
    if save is not None:
        match.save(path)
    Session(match, opponents, path).run()
