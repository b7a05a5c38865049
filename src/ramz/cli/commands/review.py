"""`ramz review`: judge each move of a game record."""

from __future__ import annotations

import json
import re
from typing import TYPE_CHECKING, Annotated

import typer

from ramz.cli.files import MAX_RECORD_BYTES, read_input
from ramz.cli.terminal import progress
from ramz.rules import Game

if TYPE_CHECKING:
    from ramz.coach.reviews.reviewing import Known, Review
    from ramz.coach.shapes import Pointer, Words

_STYLES = {"best": "green", "inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


def review(
    file: Annotated[str, typer.Argument(help="A game record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Review a game: judge each move on what its player could know then."""
    game = Game.from_json(read_input(file, MAX_RECORD_BYTES))
    from ramz.coach.reviews.reviewing import assemble, steps

    work = steps(game)
    found = assemble(game, [step() for step in progress(work, len(work), "Reviewing")])
    if as_json:
        print(json.dumps(found))
    else:
        _show(game, found)


def _show(game: Game, found: Review) -> None:
    from rich.padding import Padding
    from rich.text import Text

    from ramz.cli import drawing

    console = drawing.console()
    for seat, hand in enumerate(game.deal.hands):
        console.print(f"seat {seat}:", drawing.tiles(hand))
    if game.deal.center:
        console.print("center:", drawing.tiles(game.deal.center))
    for number, (event, move) in enumerate(zip(game.moves, found["moves"], strict=True), 1):
        verdict = move["verdict"]
        console.print(f"\n{number}. {event}", style="bold")
        counts = f"{move['codes_before']} -> {move['codes_after']} codes"
        label = (f"{verdict}, " * (verdict != "none"), _STYLES.get(verdict, ""))
        comment = _said(move["comment"], move["clues"])
        console.print(
            Padding(Text.assemble(label, f"{counts}. {comment}"), (0, 0, 0, 3), expand=False)
        )
    for seat, summary in enumerate(found["seats"]):
        if summary["known"]:
            turn = summary["known"]["turn"]
            console.print(
                f"\nSeat {seat} could have known the code on its turn {turn}:", style="bold"
            )
            console.print(_reasoning(summary["known"]))
    if not game.over:
        console.print("\nThe game is not finished.")


def _reasoning(known: Known) -> str:
    lines = []
    for step in known["steps"]:
        lines.append(f"- {_said(step['reason'], step['clues'])}")
        lines += [f"    {case['row']}{'' if case['fits'] else '  (out)'}" for case in step["cases"]]
    return "\n".join(lines)


def _said(words: Words | None, clues: list[Pointer]) -> str:
    text = re.sub(r"{seat(\d)}", r"seat \1", words["en"] if words else "")
    moves = sorted({clue["move"] + 1 for clue in clues})
    return f"{text} [move{'s' * (len(moves) > 1)} {', '.join(map(str, moves))}]" if moves else text
