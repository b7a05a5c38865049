"""What the player is shown. All of it comes from their own view."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from ramz.cli.drawing import counted, table, tiles
from ramz.rules import POSITIONS, Ask, Declare, Event, Pass, Question, Seat, View, spell
from ramz.rules.pieces.labels import PROMPTS, filled, label_key

Names = Callable[[Seat], str]

HELP = """\
Name the hidden code before anyone else does. Its tiles rise from A on the left,
black before white on equal numbers. There is one black and one white of each
number, but the two 5s are green.

  sum-all, where 7, 3   ask a question, by its name or its number
  0b 3w 5 7b 9w         declare that code (b black, w white, 5 green)
  pass                  let a last turn go by
  resign                give up
  show, or Enter        show the table again
  save FILE             keep the game in that file from now on
  quit                  leave; the game is saved after every move"""

_NO_WINNER = {
    "all-out": "everyone is out",
    "no-cards": "the last card has been asked",
    "move-limit": "the game reached its limit of moves",
}


def wording(question: Question) -> str:
    return filled(PROMPTS[label_key(question)], question)


def board(view: View, name: Names) -> Iterator[RenderableType]:
    """The table on the player's turn."""
    yield from answers(view, name)
    if view.legal.questions:
        cards = table("", "ask", f"{counted(view.cards_left, 'card')} left")
        for number, question in enumerate(view.legal.questions, 1):
            cards.add_row(str(number), Text(question, "cyan"), wording(question))
        yield cards
    yield _rows(view, {"Your tiles": tiles(view.hand or ())})
    if view.legal.may_pass:
        yield Text("Last turn: declare to share the win, or pass.", "bold yellow")
    elif view.cards_left == 1:
        yield Text("Asking the last card ends the game with no winner.", "bold yellow")


def answers(view: View, name: Names) -> Iterator[RenderableType]:
    """Every answer and failed declaration so far. The player's own answers come last."""
    seats = sorted(range(view.players), key=lambda seat: seat == view.seat)
    rows = table("answers", *map(name, seats))
    for event in view.moves:
        if isinstance(event.move, Ask):
            said = {seat: spell(answer) for seat, answer in event.answers}
            rows.add_row(event.move.question, *(said.get(seat, "") for seat in seats))
        elif isinstance(event.move, Declare) and not view.variant.has_center and not event.correct:
            code = tiles(event.move.code)
            rows.add_row("is not", *(code if seat != event.seat else "" for seat in seats))
    if rows.row_count:
        yield rows


def told(event: Event, name: Names) -> Text:
    """A move, as it happens."""
    who = Text(name(event.seat), "bold")
    if isinstance(event.move, Ask):
        said = ", ".join(f"{name(seat)}: {spell(answer)}" for seat, answer in event.answers)
        return Text.assemble(who, " asked ", (event.move.question, "cyan"), f". {said}")
    if event.correct is None:
        return Text.assemble(who, " passed." if isinstance(event.move, Pass) else " resigned.")
    code = tiles(event.move.code) if isinstance(event.move, Declare) else "in secret"
    result = Text("right!", "bold green") if event.correct else Text("wrong.", "red")
    return Text.assemble(who, " declared ", code, ": ", result)


def ending(view: View, name: Names) -> Iterator[RenderableType]:
    hands = {name(seat): tiles(hand) for seat, hand in enumerate(view.hands or ())}
    yield _rows(view, hands | ({"Center": tiles(view.center)} if view.center else {}))
    yield Text(verdict(view, name), "bold green" if view.seat in view.winners else "bold")


def verdict(view: View, name: Names) -> str:
    winners = " and ".join(map(name, view.winners))
    if not winners:
        return f"No winner: {_NO_WINNER[view.standing.ending or '']}."
    return f"{winners} {'won' if len(view.winners) == 1 else 'share the win'}."


def _rows(view: View, codes: dict[str, Text]) -> Table:
    rows = Table.grid(padding=(0, 2))
    rows.add_row("", Text("  ".join(POSITIONS[: view.code_length]), "dim"))
    for label, code in codes.items():
        rows.add_row(label, code)
    return rows
