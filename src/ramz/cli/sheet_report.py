"""What `ramz solve` prints about a sheet."""

from __future__ import annotations

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from ramz.cli.drawing import console, counted, slot, table, tiles
from ramz.cli.terminal import plain
from ramz.companion import Findings, Sheet
from ramz.companion.writer import write_entry
from ramz.inference import Solution, exact_marks
from ramz.rules import POSITIONS, Answer, Seat, spell

_BEST_QUESTIONS = 10
_BY_INFORMATION = (
    "Ranked by what each card tells. Winning chances need all the face-up cards\n"
    "(--cards) and every turn so far on the sheet, your own answers too."
)
_Part = Iterator[RenderableType]


def print_report(sheet: Sheet, found: Findings, most_codes: int, audited: bool) -> None:
    parts = [*_heading(sheet), *_verdict(sheet, found)]
    if found.solution:
        parts += [*_solution(sheet, found.solution, most_codes), *_ranking(found)]
    if found.possible is None:
        parts += [*_entries(sheet), *_own_answers(found)]
    if audited:
        parts += _misanswers(sheet, found)
    screen = console()
    for at, part in enumerate(parts):
        if at:
            screen.line()
        screen.print(part)


def _heading(sheet: Sheet) -> _Part:
    title = f"{plain(sheet.title)}\n" if sheet.title else ""
    yield Text.assemble((title, "bold"), f"{sheet.players} players. You hold ", tiles(sheet.hand))


def _verdict(sheet: Sheet, found: Findings) -> _Part:
    if found.possible and not found.solution:
        yield Text("All the answers fit together.", "green")
    if found.possible is not False:
        return
    clash = Text("These answers can't all be true. ", "bold red")
    if not found.suspects:
        yield Text.assemble(clash, "At least two lines are wrong, or your own tiles are.")
        return
    yield Text.assemble(clash, "One of these could be to blame:")
    rows = table("line", "says", "could have been")
    for entry, answers in found.suspects:
        rows.add_row(*_line(sheet, entry), _either(answers) or "right")
    yield rows


def _solution(sheet: Sheet, solution: Solution, most_codes: int) -> _Part:
    left = f"{counted(solution.codes, 'code')} left, in {counted(solution.deals, 'deal')}."
    yield Text(left, "bold green")
    rows = table("", *POSITIONS[: len(sheet.hand)])
    for seat, row in exact_marks(solution).rows.items():
        rows.add_row(_holder(sheet, seat), *map(slot, row))
    yield rows
    rows = table("code", "deals", "chance", numbers=2)
    for code, deals in solution.candidates(most_codes):
        rows.add_row(tiles(code), f"{deals:,}", f"{100 * deals / solution.deals:.3g}%")
    if solution.codes > most_codes:
        rows.add_row(Text(f"and {solution.codes - most_codes:,} more", "dim"))
    yield rows


def _ranking(found: Findings) -> _Part:
    if found.declare and found.solution and found.solution.codes == 1:
        yield Text.assemble("Declare ", tiles(found.declare[0]), ".")
        return
    if not found.ranking:
        return
    wins = ["wins"] if found.win_chances else []
    rows = table("ask", "bits", "codes after", *wins, numbers=2 + len(wins))
    for question, bits, after, exact in found.ranking[:_BEST_QUESTIONS]:
        left = f"{after:,.1f}" if exact else f"about {after:,.0f}"
        chance = [f"{found.win_chances[question]:.0%}"] if wins else []
        rows.add_row(question, f"{bits:.2f}", left, *chance)
    if found.declare:
        code, chance_to_win = found.declare
        yield Text.assemble("Declare ", tiles(code), f": that wins {chance_to_win:.0%} of games.")
    if not wins:
        yield Text(_BY_INFORMATION, "dim")
    yield rows


def _entries(sheet: Sheet) -> _Part:
    rows = table("line", "says")
    for entry in range(len(sheet.entries)):
        rows.add_row(*_line(sheet, entry))
    if sheet.entries:
        yield rows


def _own_answers(found: Findings) -> _Part:
    rows = table("if asked", "you say")
    for question, answer in found.own_answers.items():
        rows.add_row(question, spell(answer))
    yield rows


def _misanswers(sheet: Sheet, found: Findings) -> _Part:
    if not found.misanswers:
        yield Text("Every answer from the revealed tiles was true.", "green")
        return
    yield Text("The revealed tiles show who misanswered:", "bold red")
    rows = table("line", "says", "the truth")
    for entry, truth in found.misanswers:
        was_right = sheet.entries[entry] in sheet.knowledge().wrong
        rows.add_row(*_line(sheet, entry), "right" if was_right else spell(truth))
    yield rows


def _line(sheet: Sheet, entry: int) -> tuple[str, str]:
    return str(sheet.lines[entry]), plain(write_entry(sheet, sheet.entries[entry]))


def _either(answers: tuple[Answer, ...]) -> str:
    return ", ".join(map(spell, answers))


def _holder(sheet: Sheet, seat: Seat | None) -> str:
    return "center" if seat is None and sheet.variant.has_center else plain(sheet.name(seat or 1))
