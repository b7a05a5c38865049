"""Puzzles: your tiles and some answers, with one solution and no needless clue.

A level and a seed give the same puzzle in every release, so chance comes from SHA-256, whose
output no Python version can change, and none of the numbers or orders here may be altered.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Literal, TypeVar
from zoneinfo import ZoneInfo

from ramz.coach.puzzles.grading import solvable
from ramz.coach.puzzles.questions import PUZZLE_QUESTIONS
from ramz.inference import Fact, Knowledge, solve
from ramz.rules import TILES, Ask, Code, Event, Question, Standing, View, spell
from ramz.text import RamzError, isolate, quote

T = TypeVar("T")
Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
TEHRAN = ZoneInfo("Asia/Tehran")
NAMES = ("Sara", "Ali")

# The players, and how many clues there may be.
_SIZES = {"easy": (2, range(3, 7)), "medium": (2, range(3, 7)), "hard": (3, range(4, 11))}
_COLOR_SUMS = (Question.SUM_BLACK, Question.SUM_WHITE)
_ATTEMPTS = 500


@dataclass(frozen=True, slots=True)
class Puzzle:
    """You sit in seat 0, and know what `knowledge` holds."""

    level: Level
    seed: str
    knowledge: Knowledge
    solution: Code

    def view(self) -> View:
        """The clues as a table would show them, a move for each question."""
        known = self.knowledge
        moves = tuple(
            Event(0, Ask(asked), tuple((s, said) for s, q, said in known.facts if q == asked))
            for asked in dict.fromkeys(fact.question for fact in known.facts)
        )
        standing = Standing(known.players, "first-wins", moves=len(moves))
        return View(0, known.hand, standing, (), (), moves)

    def __str__(self) -> str:
        """The puzzle as a note sheet."""
        known = self.knowledge
        lines = [f"# Ramz puzzle, {self.seed}, {self.level}", f"players {known.players}"]
        lines.append(f"me {known.hand}")
        lines += [f"{NAMES[seat - 1]} {asked} {spell(said)}" for seat, asked, said in known.facts]
        return "\n".join(lines)


def today(zone: ZoneInfo = TEHRAN, now: float | None = None) -> date:
    """The date in that zone, at this moment or at `now` in seconds since the epoch."""
    return (datetime.now(zone) if now is None else datetime.fromtimestamp(now, zone)).date()


def until_tomorrow(zone: ZoneInfo = TEHRAN, now: float | None = None) -> float:
    """Seconds until the date changes in that zone."""
    now = datetime.now(zone).timestamp() if now is None else now
    return datetime.combine(today(zone, now) + timedelta(days=1), time(), zone).timestamp() - now


def daily(day: date, level: str = "easy") -> Puzzle:
    return puzzle(day.isoformat(), level)


@lru_cache(256)
def puzzle(seed: str, level: str = "easy") -> Puzzle:
    """The puzzle of that level for any seed."""
    if level not in LEVELS:
        raise RamzError(
            "unknown-level",
            f"{quote(level)} is not a level; choose from: {', '.join(LEVELS)}",
            f"سطحی به نام {isolate(quote(level))} وجود ندارد",
        )
    players, sizes = _SIZES[level]
    for attempt in range(_ATTEMPTS):
        known = _draft(f"{level}/{seed}/{attempt}", players)
        if (
            len(known.facts) in sizes
            and (level != "easy" or _gentle(known))
            and grade(known) == level
        ):
            return Puzzle(level, seed, known, solve(known).candidates()[0].code)
    raise RamzError("no-puzzle", "this seed gives no puzzle", "این شماره معمایی ندارد")


def grade(knowledge: Knowledge) -> Level | None:
    """`easy` takes one answer at a time, `medium` two at once, and `hard` both hands as well."""
    if knowledge.variant.has_center:
        return "hard" if solvable(knowledge, 2) else None
    return "easy" if solvable(knowledge, 1) else "medium" if solvable(knowledge, 2) else None


def _gentle(knowledge: Knowledge) -> bool:
    """A beginner needs a tile to start from, and no sum over positions that are still unknown."""
    facts = knowledge.facts
    start = any(fact.question.kind == "positions" and fact.answer for fact in facts)
    return start and not any(fact.question in _COLOR_SUMS for fact in facts)


def _draft(key: str, players: int) -> Knowledge:
    """Deal, add true answers until one code is left, and drop each that isn't needed."""
    tiles = _shuffled(f"{key}/tiles", TILES)
    hands = [Code(tiles[5 * seat : 5 * seat + 5]) for seat in range(players)]
    # One question to a card, as in a real game.
    asked = {question.card: question for question in _shuffled(f"{key}/cards", PUZZLE_QUESTIONS)}
    known = Knowledge(players, 0, hands[0])
    for count, question in enumerate(asked.values(), 1):
        heard = [Fact(seat, question, question.answer(hands[seat])) for seat in known.opponents]
        known = replace(known, facts=(*known.facts, *heard))
        if count >= 3 and solve(known).codes == 1:
            break
    for fact in _shuffled(f"{key}/clues", known.facts):
        fewer = replace(known, facts=tuple(other for other in known.facts if other != fact))
        if solve(fewer).codes == 1:
            known = fewer
    return known


def _shuffled(key: str, items: Iterable[T]) -> list[T]:
    keyed = {hashlib.sha256(f"{key}/{at}".encode()).digest(): it for at, it in enumerate(items)}
    return [keyed[digest] for digest in sorted(keyed)]
