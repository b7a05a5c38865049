"""`ramz arena`: play bots against each other."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from ramz.cli.terminal import plain, progress
from ramz.text import RamzError

if TYPE_CHECKING:
    from ramz.bots.arena import Results


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT...",
            help="Two to four of random, easy, medium, hard, expert, or your own module:factory.",
        ),
    ],
    games: Annotated[
        int,
        typer.Option(
            min=1, max=10**7, help="Rounded up, so that each deal is played from every seat."
        ),
    ] = 200,
    seed: Annotated[int, typer.Option(help="The first deal's seed; the others count on.")] = 0,
    rules: Annotated[str, typer.Option(help="first-wins or equal-turns.")] = "first-wins",
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes: by default one for each core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bots against each other, and print their scores."""
    from ramz.bots.arena import play_deals, tally
    from ramz.processes import cores

    if not 2 <= len(bots) <= 4:
        raise RamzError(
            "arena-size", f"the arena takes 2 to 4 bots, not {len(bots)}", "۲ تا ۴ ربات لازم است"
        )
    seeds = range(seed, seed + -(-games // len(bots)))
    deals = progress(play_deals(bots, seeds, rules, jobs or cores()), len(seeds), "Deals")
    results = tally(bots, list(deals))
    if as_json:
        print(json.dumps({"rules": rules, "seed": seed} | asdict(results)))
    else:
        _show(results, f"{rules}, seeds {seeds[0]} to {seeds[-1]}")


def _show(results: Results, setting: str) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    headings = ("score", "95% interval", "wins", "turns", "ms a move", "p95")
    columns = [Column(heading, justify="right") for heading in headings]
    table = Table(Column("bot", overflow="fold"), *columns, box=box.SIMPLE_HEAD)
    for bot in results.bots:
        table.add_row(
            Text(plain(bot.name)),
            f"{bot.score:.1%}",
            f"{bot.interval[0]:.1%} to {bot.interval[1]:.1%}",
            f"{bot.wins:.1%}",
            f"{bot.turns:.1f}",
            f"{bot.ms_mean:.1f}",
            f"{bot.ms_p95:.1f}",
        )
    Console().print(table)
    print(f"{results.games:,} games ({setting})")
    print(f"{results.moves:.1f} moves a game; {results.no_winner:.1%} had no winner")
