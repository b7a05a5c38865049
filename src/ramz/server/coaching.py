"""The coach's jobs for hints and puzzles, as a worker process runs them."""

from __future__ import annotations

from typing import cast

from ramz import coach
from ramz.coach import shapes
from ramz.coach.notes.claims import ALL, Tiles, colored, numbered
from ramz.coach.reviews.judging import contradicted
from ramz.inference import Knowledge, exact_marks, solve, stated_marks
from ramz.rules import TILES, Code, Tile, View, check_length
from ramz.server.http.bodies import Sheet, Slot
from ramz.server.http.coach_models import GuessResult, HintWish, ShownPuzzle
from ramz.tables.help import help_for
from ramz.tables.snapshot import SeatView
from ramz.tables.table import HelpLevel

_PUZZLE_HELP: HelpLevel = "facts"


def advise(view: View, level: HelpLevel, wish: HintWish) -> shapes.Advice:
    if wish.kind == "card":
        return shapes.advice(coach.card_hint(view))
    known = Knowledge.from_view(view)
    marks = exact_marks(solve(known)) if level == "full" else stated_marks(known)
    return shapes.advice(coach.hint(view, _read(wish.sheet), None if level == "paper" else marks))


def show_puzzle(seed: str, level: str, today: str) -> ShownPuzzle:
    puzzle = coach.puzzle(seed, level)
    view = puzzle.view()
    return {
        "level": puzzle.level,
        "seed": seed,
        "today": today,
        "view": cast("SeatView", view.to_json()),
        "help": help_for(view, _PUZZLE_HELP),
    }


def advise_on_puzzle(seed: str, level: str, wish: HintWish) -> shapes.Advice:
    return advise(coach.puzzle(seed, level).view(), _PUZZLE_HELP, HintWish(sheet=wish.sheet))


def check_guess(seed: str, level: str, text: str) -> GuessResult:
    puzzle, code = coach.puzzle(seed, level), Code.parse(text)
    check_length(code, puzzle.knowledge.players)
    if code == puzzle.solution:
        return {"correct": True, "clues": []}
    return {"correct": False, "clues": shapes.pointers(contradicted(puzzle.view(), code))}


def _read(sheet: Sheet) -> coach.Sheet:
    slots = {
        (None if row == "target" else int(row), at): _allowed(slot)
        for row, marks in sheet.rows.items()
        for at, slot in enumerate(marks)
    }
    # A 5 is out only once both are crossed.
    left = {tile for at, tile in enumerate(TILES) if at not in sheet.crossed}
    return coach.Sheet(slots, ALL - left)


def _allowed(slot: Slot) -> Tiles:
    if slot.tile:
        return frozenset([Tile.parse(slot.tile)])
    by_number = numbered(*slot.numbers) if slot.numbers else ALL
    return by_number & (colored(*slot.colors) if slot.colors else ALL)
