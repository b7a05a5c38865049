"""`ramz arena`: play bots against each other."""

from __future__ import annotations

import json
from dataclasses import asdict
from math import comb
from typing import Annotated

import typer

from ramz.cli.terminal import progress
from ramz.text import RamzError


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help="Two or more of random, easy, medium, hard, expert, or your own module:factory.",
        ),
    ],
    games: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=1,
            max=10**7,
            help="At each table. Rounded up, so that each deal is played from every seat.",
        ),
    ] = 200,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The first deal's seed; the others count on.")
    ] = 0,
    rules: Annotated[
        str, typer.Option(metavar="NAME", help="first-wins or equal-turns.")
    ] = "first-wins",
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Processes: by default one for each core."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    league: Annotated[
        bool,
        typer.Option("--league", help="Play every pair and rate the bots, as five or more do."),
    ] = False,
    players: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=2, max=4, help="Play a league at tables of this size, not in pairs."
        ),
    ] = None,
) -> None:
    """Score bots against each other, at one table or in a league."""
    from ramz.bots.arena import Results, play_deals, play_league, tally, tally_league
    from ramz.cli.own_bots import bot_name
    from ramz.processes import cores

    bots = [bot_name(word) for word in bots]
    if len(bots) < 2:
        raise RamzError(
            "arena-size",
            f"the arena takes 2 to 4 bots at a table, or more in a league, not {len(bots)}",
            "دست‌کم ۲ ربات لازم است",
        )
    league = league or players is not None or len(bots) > 4
    players = players or (2 if league else len(bots))
    seeds = range(seed, seed + -(-games // players))
    setting = f"{rules}, " + (f"seeds {seed} to {seeds[-1]}" if len(seeds) > 1 else f"seed {seed}")
    results: Results
    if league:
        tables = play_league(bots, seeds, rules, jobs or cores(), players)
        results = tally_league(
            bots, progress(tables, len(seeds) * comb(len(bots), players), "Deals")
        )
    else:
        deals = play_deals(bots, seeds, rules, jobs or cores())
        results = tally(bots, progress(deals, len(seeds), "Deals"))
    if as_json:
        print(json.dumps({"rules": rules, "seed": seed} | asdict(results)))
    else:
        from ramz.cli.arena_report import show

        show(results, setting)
