"""The arena's results as tables."""

from __future__ import annotations

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ramz.bots.arena import League, Rating, Results
from ramz.bots.arena.ratings import AVERAGE
from ramz.cli.terminal import plain

# A cross table's cell, and the column of numbers with the margins, in characters.
_CELL, _MARGINS = 6, 8


def show(results: Results, setting: str) -> None:
    console = Console()
    if isinstance(results, League):
        _show_league(console, results)
    else:
        console.print(_scores(results))
    print(f"{results.games:,} games ({setting})")
    print(f"{results.moves:.1f} moves a game; {results.no_winner:.1%} had no winner")


def _scores(results: Results) -> Table:
    headings = ("score", "95% interval", "wins", "turns", "ms a move", "p95")
    table = Table(Column("bot", overflow="fold"), *_figures(*headings), box=box.SIMPLE_HEAD)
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
    return table


def _show_league(console: Console, league: League) -> None:
    order = sorted(range(len(league.bots)), key=lambda bot: -round(league.ratings[bot].rating, 6))
    places = {bot: str(place) for place, bot in enumerate(order, 1)}
    console.print(_standings(league, places))
    # A wide cross table goes on in blocks, so that no figure is cut short.
    names = min(max(len(plain(bot.name)) for bot in league.bots), console.width // 3)
    across = max(1, (console.width - names - _MARGINS) // _CELL)
    print("Each row's score in its games with each column, in percent:")
    for first in range(0, len(order), across):
        console.print(_cross_table(league, places, order[first : first + across]))
    bounded = [places[bot] for bot in order if None not in league.ratings[bot].interval]
    if len(bounded) == len(order):
        print(f"Ratings average {AVERAGE}, and a lead of 400 means ten times the score.")
    else:
        anchor = f"the average of bots {', '.join(bounded)}" if bounded[1:] else f"bot {bounded[0]}"
        print(f"Ratings put {anchor} at {AVERAGE}.")
        print("An open interval follows a clean sweep: the games don't say how wide that gap is.")


def _standings(league: League, places: dict[int, str]) -> Table:
    figures = _figures("rating", "95% interval", "score", "ms a move", "p95")
    table = Table(*_figures(""), Column("bot", overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for at, place in places.items():
        bot, rating = league.bots[at], league.ratings[at]
        table.add_row(
            place,
            Text(plain(bot.name)),
            f"{rating.rating:.0f}",
            _interval(rating),
            f"{bot.score:.1%}",
            f"{bot.ms_mean:.1f}",
            f"{bot.ms_p95:.1f}",
        )
    return table


def _cross_table(league: League, places: dict[int, str], rivals: list[int]) -> Table:
    table = Table(
        *_figures(""),
        Column("bot", overflow="fold"),
        *(Column(places[rival], justify="right", width=_CELL - 1) for rival in rivals),
        box=box.SIMPLE_HEAD,
        padding=0,
    )
    for at, place in places.items():
        cells = [league.cross[at][rival] for rival in rivals]
        scores = ["-" if cell is None else f"{100 * cell.score:.1f}" for cell in cells]
        table.add_row(place, Text(plain(league.bots[at].name)), *scores)
    return table


def _interval(rating: Rating) -> str:
    low, high = rating.interval
    if low is None:
        return "unknown" if high is None else f"{high:.0f} or less"
    return f"{low:.0f} or more" if high is None else f"{low:.0f} to {high:.0f}"


def _figures(*headings: str) -> list[Column]:
    return [Column(heading, justify="right") for heading in headings]
