"""What one seat knows for certain about the tiles."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ramz.rules import (
    Answer,
    Ask,
    Code,
    Declare,
    MalformedError,
    Question,
    Seat,
    Variant,
    View,
    check_length,
)
from ramz.text import RamzError, isolate, quote


class Fact(NamedTuple):
    """One seat's answer to one question."""

    seat: Seat
    question: Question
    answer: Answer


@dataclass(frozen=True, slots=True)
class Knowledge:
    """A seat's own hand and all that it has heard.

    `wrong` holds its own failed declarations, and `target` the target code once it is seen.
    Facts about the seat itself tell it nothing, and are dropped.
    """

    players: int
    seat: Seat
    hand: Code
    facts: tuple[Fact, ...] = ()
    wrong: tuple[Code, ...] = ()
    target: Code | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "wrong", tuple(self.wrong))
        for code in (self.hand, *self.wrong, *([self.target] if self.target else [])):
            check_length(code, self.players)
        self.check_seat(self.seat)
        object.__setattr__(self, "facts", tuple(self._about_others(self.facts)))

    @classmethod
    def from_view(cls, view: View) -> Knowledge:
        """What the view's seat has learned by playing. Hands shown at the end are left out."""
        if view.seat is None or view.hand is None:
            raise RamzError(
                "no-hand",
                "a watcher has no hand to reason from",
                "تماشاگر دستی ندارد که از روی آن نتیجه بگیرد",
            )
        facts: list[Fact] = []
        wrong, target = [], view.center
        for event in view.moves:
            if isinstance(event.move, Ask):
                facts += [Fact(seat, event.move.question, said) for seat, said in event.answers]
            elif isinstance(event.move, Declare) and event.seat == view.seat:
                if event.correct:
                    target = event.move.code
                else:
                    wrong.append(event.move.code)
        return cls(view.players, view.seat, view.hand, tuple(facts), tuple(wrong), target)

    @property
    def variant(self) -> Variant:
        """The table's traits. The rule set has no bearing on what a seat knows."""
        return Variant.of(self.players)

    @property
    def opponents(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(self.players) if seat != self.seat)

    def check_seat(self, seat: Seat) -> None:
        """Refuse a seat that this table doesn't have."""
        if seat not in range(self.players):
            raise MalformedError(
                "unknown-seat",
                f"there is no seat {quote(seat)} in a game of {self.players} players",
                f"این بازی صندلی {isolate(quote(seat))} ندارد",
            )

    def _about_others(self, facts: Iterable[Fact]) -> Iterable[Fact]:
        for seat, question, answer in facts:
            self.check_seat(seat)
            if seat != self.seat:
                # JSON spells positions and runs as lists, which can't be hashed.
                said = tuple(answer) if isinstance(answer, list) else answer
                yield Fact(seat, Question.parse(question), said)
