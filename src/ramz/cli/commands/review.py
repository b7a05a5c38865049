"""`ramz review`: judge each move of a game record."""

from __future__ import annotations

import json
import re
from typing import TYPE_CHECKING, Annotated

import typer

from ramz.cli.files import MAX_RECORD_BYTES, read_input
from ramz.cli.terminal import plain, progress
from ramz.rules import Game, Lineup, Seat

if TYPE_CHECKING:
    from ramz.coach.reviews.reviewing import Known, Review
    from ramz.coach.shapes import Pointer, Words

_STYLES = {"best": "green", "inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


def review(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Review a game: judge each move on what its player could know then."""
    data = read_input(file, MAX_RECORD_BYTES)
    game = Game.from_json(data)
    lineup = Lineup.from_json(data, game)
    from ramz.coach.reviews.reviewing import assemble, steps

    work = steps(game)
    found = assemble(game, [step() for step in progress(work, len(work), "Reviewing")], lineup)
    if as_json:
        print(json.dumps({**found, **lineup.to_json()}))
    else:
        _show(game, found, [_name(lineup, seat) for seat in range(game.players)])


def _name(lineup: Lineup, seat: Seat) -> str:
    """The seat's number stays, since namesakes can sit at one table."""
    known = next((it.name or it.bot for it in lineup.players if it.seat == seat), None)
    labels = [*([plain(known)] if known else []), *(["you"] if seat == lineup.you else [])]
    return f"seat {seat} ({', '.join(labels)})" if labels else f"seat {seat}"


def _show(game: Game, found: Review, names: list[str]) -> None:
    from rich.padding import Padding
    from rich.text import Text

    from ramz.cli import drawing

    console = drawing.console()
    for name, hand, summary in zip(names, game.deal.hands, found["seats"], strict=True):
        accuracy = "" if summary["accuracy"] is None else f"  accuracy {summary['accuracy']:.0%}"
        console.print(Text.assemble(f"{name}: ", drawing.tiles(hand), accuracy))
    if game.deal.center:
        console.print("center:", drawing.tiles(game.deal.center))
    if moment := found["deciding"]:
        heading = (f"\nThe deciding moment was move {moment['move'] + 1}. ", "bold")
        console.print(Text.assemble(heading, _said(moment["comment"], [], names)))
    for number, (event, move) in enumerate(zip(game.moves, found["moves"], strict=True), 1):
        verdict = move["verdict"]
        deed = str(event).replace(f"seat {event.seat}", names[event.seat], 1)
        console.print(Text(f"\n{number}. {deed}", "bold"))
        left = move["codes_after"]
        counts = f"{move['codes_before']} -> {left} code{'s' * (left != 1)}"
        label = (f"{verdict}, " * (verdict != "none"), _STYLES.get(verdict, ""))
        comment = _said(move["comment"], move["clues"], names)
        console.print(
            Padding(Text.assemble(label, f"{counts}. {comment}"), (0, 0, 0, 3), expand=False)
        )
    for name, summary in zip(names, found["seats"], strict=True):
        if known := summary["known"]:
            missed = f"{_capital(name)} could have known the code on its turn {known['turn']}:"
            console.print(Text(f"\n{missed}", "bold"))
            console.print(Text(_reasoning(known, names)))
    if not game.over:
        console.print("\nThe game is not finished.")


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _reasoning(known: Known, names: list[str]) -> str:
    lines = []
    for step in known["steps"]:
        lines.append(f"- {_said(step['reason'], step['clues'], names)}")
        lines += [f"    {case['row']}{'' if case['fits'] else '  (out)'}" for case in step["cases"]]
    return "\n".join(lines)


def _said(words: Words | None, clues: list[Pointer], names: list[str]) -> str:
    def name(found: re.Match[str]) -> str:
        lead, who = found[1], names[int(found[2])]
        return who if lead is None else lead + _capital(who)

    text = re.sub(r"(^|\. )?{seat(\d)}", name, words["en"] if words else "")
    moves = sorted({clue["move"] + 1 for clue in clues})
    return f"{text} [move{'s' * (len(moves) > 1)} {', '.join(map(str, moves))}]" if moves else text
