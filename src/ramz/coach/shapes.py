"""The coach's findings as plain JSON values, for the command line and the browser alike."""

from collections.abc import Iterable
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ramz.coach.hints.advice import Hint
from ramz.coach.judgement import Judgement, Verdict
from ramz.coach.notes.claims import Claim
from ramz.coach.notes.clues import Clue, Row
from ramz.coach.wording.explaining import Deduction
from ramz.inference import Fact
from ramz.rules import Ask, Declare, Question
from ramz.text import Text


class Words(TypedDict):
    """A text in both languages. Digits are Latin, and `{seat2}` stands for that player's name."""

    en: str
    fa: str


class Pointer(TypedDict):
    """A seat's answer in the move with that index, or with no seat the whole move."""

    move: int
    seat: int | None


class Mark(TypedDict):
    """Slot `at` of a row holds one of the tiles. With no slot, they are crossed out."""

    row: str
    at: int | None
    tiles: list[str]


class CaseRow(TypedDict):
    """A row as in `0b 3 ? ? 9w`: a bare number has either color, and `?` is any tile."""

    row: str
    fits: bool


class Reasoning(TypedDict):
    reason: Words | None
    clues: list[Pointer]
    marks: list[Mark]
    cases: list[CaseRow]


class Advice(Reasoning):
    """A hint. Show the `nudge` and its `clues` first, and then the `reason`.

    `cases_of` is the sheet's row that the `cases` are about.
    """

    kind: Literal["slip", "fact", "card", "nothing"]
    nudge: Words
    cases_of: str
    question: Question | None


class BestMove(TypedDict):
    ask: NotRequired[Question]
    declare: NotRequired[str]


class Judged(TypedDict):
    """`bits` are a question's worth, estimated unless `exact`. `chance` is a declaration's.

    `best_bits` is the most that any card told. `win_chance_lost` is the gap between `win_chance`
    and `best_win_chance`, less the evaluator's noise.
    """

    verdict: Verdict
    comment: Words
    loss: float
    best: BestMove | None
    bits: float | None
    best_bits: float | None
    exact: bool
    chance: float | None
    clues: list[Pointer]
    win_chance: float | None
    best_win_chance: float | None
    win_chance_lost: float


def words(text: Text) -> Words:
    return {"en": text.en, "fa": text.fa}


def pointers(clues: Iterable[Clue]) -> list[Pointer]:
    return [
        {"move": move, "seat": told.seat if isinstance(told, Fact) else None}
        for move, _, told in clues
    ]


def row_name(row: Row) -> str:
    return "target" if row is None else str(row)


def mark(claim: Claim) -> Mark:
    return {
        "row": row_name(claim.row),
        "at": claim.at,
        "tiles": list(map(str, sorted(claim.tiles))),
    }


def reasoning(found: Deduction | Hint) -> Reasoning:
    return {
        "reason": found.reason and words(found.reason),
        "clues": pointers(found.clues),
        "marks": [mark(claim) for claim in found.claims],
        "cases": [{"row": row, "fits": fits} for row, fits in found.cases],
    }


def advice(hint: Hint) -> Advice:
    return {
        **reasoning(hint),
        "kind": hint.kind,
        "nudge": words(hint.nudge),
        "cases_of": row_name(hint.cases_of),
        "question": hint.question,
    }


def judged(found: Judgement) -> Judged:
    best: BestMove | None = None
    if isinstance(found.best, Ask):
        best = {"ask": found.best.question}
    elif isinstance(found.best, Declare):
        best = {"declare": str(found.best.code)}
    return {
        "verdict": found.verdict,
        "comment": words(found.comment),
        "loss": round(found.loss, 3),
        "best": best,
        "bits": found.bits and round(found.bits, 3),
        "best_bits": found.best_bits and round(found.best_bits, 3),
        "exact": found.exact,
        "chance": found.chance,
        "win_chance": found.win_chance and round(found.win_chance, 3),
        "best_win_chance": found.best_win_chance and round(found.best_win_chance, 3),
        "win_chance_lost": round(found.win_chance_lost, 3),
        "clues": pointers(found.clues),
    }
