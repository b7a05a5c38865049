"""The four things that a player can do, and what the table learns from each."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ramz.rules.errors import MalformedError
from ramz.rules.pieces.questions import Answer, Question, answer_from_json, answer_to_json
from ramz.rules.pieces.tiles import Code
from ramz.rules.variant import Seat
from ramz.text import isolate, quote

Json = dict[str, Any]


@dataclass(frozen=True, slots=True, init=False)
class Ask:
    """Ask a question from a face-up card: `Ask("sum-all")`."""

    question: Question

    def __init__(self, question: Question | str) -> None:
        object.__setattr__(self, "question", Question.parse(question))

    def to_json(self) -> Json:
        return {"ask": str(self.question)}

    def __str__(self) -> str:
        return f"ask {self.question}"

    def __repr__(self) -> str:
        return f"Ask('{self.question}')"


@dataclass(frozen=True, slots=True, init=False)
class Declare:
    """Name the target code: `Declare("0b 3b 3w 5g 9w")`."""

    code: Code

    def __init__(self, code: Code | str) -> None:
        object.__setattr__(self, "code", code if isinstance(code, Code) else Code.parse(code))

    def to_json(self) -> Json:
        return {"declare": str(self.code)}

    def __str__(self) -> str:
        return f"declare {self.code}"

    def __repr__(self) -> str:
        return f"Declare('{self.code}')"


@dataclass(frozen=True, slots=True)
class Pass:
    """Let a last turn go by."""

    def to_json(self) -> Json:
        return {"pass": True}

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Resign:
    """Give up. It needs no turn: `game.play(Resign(), seat=1)`."""

    def to_json(self) -> Json:
        return {"resign": True}

    def __str__(self) -> str:
        return "resign"


Move = Ask | Declare | Pass | Resign


def parse_move(data: object) -> Move:
    """Read a move as records and the HTTP API spell it. A `seat` key is the caller's to check."""
    if isinstance(data, Mapping):
        match [(key, data[key]) for key in ("ask", "declare", "pass", "resign") if key in data]:
            case [("ask", question)]:
                return Ask(question)
            case [("declare", code)]:
                return Declare(code)
            case [("pass", True)]:
                return Pass()
            case [("resign", True)]:
                return Resign()
    raise MalformedError(
        "malformed-move",
        'a move holds exactly one of "ask", "declare", "pass": true and "resign": true',
        "هر حرکت باید دقیقاً یکی از این‌ها باشد: پرسیدن، اعلام رمز، گذشتن یا تسلیم",
    )


@dataclass(frozen=True, slots=True)
class Event:
    """A move as one seat saw it. `move` is None for another seat's secret declaration."""

    seat: Seat
    move: Move | None
    answers: tuple[tuple[Seat, Answer], ...] = ()
    correct: bool | None = None

    def to_json(self) -> Json:
        move = self.move.to_json() if self.move else {"declare": None}
        data: Json = {"seat": self.seat, **move}
        if self.answers:
            answers = data["answers"] = {}
            for seat, answer in self.answers:
                answers[str(seat)] = answer_to_json(answer)
        if self.correct is not None:
            data["correct"] = self.correct
        return data

    @classmethod
    def from_json(cls, data: object) -> Event:
        """The inverse of `to_json`."""
        match data:
            case {"seat": int(seat), "declare": None, "correct": bool(correct)}:
                return cls(seat, None, correct=correct)
            case {"seat": int(seat), "declare": code, "correct": bool(correct)}:
                return cls(seat, Declare(code), correct=correct)
            case {"seat": int(seat), "ask": question, "answers": {**answers}}:
                heard = [(_seat_from_key(key), answer_from_json(it)) for key, it in answers.items()]
                return cls(seat, Ask(question), tuple(sorted(heard, key=lambda pair: pair[0])))
            case {"seat": int(seat), "pass": True} | {"seat": int(seat), "resign": True}:
                return cls(seat, parse_move(data))
        raise MalformedError(
            "malformed-move",
            f"{quote(data)} is not a move with its seat and its outcome",
            "این حرکت صندلی یا نتیجه‌اش را ندارد",
        )

    def __str__(self) -> str:
        said = f"seat {self.seat}: {self.move or 'declare in secret'}"
        if self.correct is not None:
            return f"{said} ({'right' if self.correct else 'wrong'})"
        heard = ", ".join(f"seat {seat} says {spell(answer)}" for seat, answer in self.answers)
        return f"{said} ({heard})" if heard else said


def _seat_from_key(key: object) -> Seat:
    if not (isinstance(key, str) and len(key) == 1 and key.isdecimal()):
        raise MalformedError(
            "unknown-seat",
            f"there is no seat {quote(key)}",
            f"این بازی صندلی {isolate(quote(key))} ندارد",
        )
    return int(key)


def spell(answer: Answer) -> str:
    """An answer as a note sheet writes it."""
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    if isinstance(answer, tuple):
        return " ".join(answer) or "none"
    return str(answer)
