"""What a seat may do. The game enforces this, and whatever offers or picks a move reads it."""

from __future__ import annotations

from dataclasses import dataclass

from ramz.rules.deal import check_length
from ramz.rules.errors import IllegalMoveError
from ramz.rules.moves import Declare, Move, Pass, Resign
from ramz.rules.pieces.questions import CARDS, Card, Question
from ramz.rules.standing import MOVE_LIMIT, Standing
from ramz.rules.variant import Seat

_REFUSALS = {
    "game-over": ("the game is over", "بازی تمام شده است"),
    "not-your-turn": ("it is not your turn", "نوبت تو نیست"),
    "not-in-race": (
        "a watcher, or a player who is out or has been right, has no move to make",
        "تماشاگر یا کسی که از رقابت خارج شده یا رمز را کشف کرده، حرکتی ندارد",
    ),
    "not-face-up": ("that card is not face up", "این کارت روی میز نیست"),
    "last-turn": (
        "in a last turn you can only declare or pass",
        "در نوبت آخر فقط می‌توانی رمز را اعلام کنی یا از نوبتت بگذری",
    ),
    "no-passing": ("you can pass only in a last turn", "فقط در نوبت آخر می‌توانی از نوبتت بگذری"),
    "no-resigning": (
        "a player who is out or has been right can't resign",
        "کسی که از رقابت خارج شده یا رمز را کشف کرده، نمی‌تواند تسلیم شود",
    ),
}


@dataclass(frozen=True, slots=True)
class Legal:
    """The moves open to one seat. A watcher has no seat, and may do nothing."""

    standing: Standing
    face_up: tuple[Card, ...]
    seat: Seat | None

    @property
    def may_declare(self) -> bool:
        """Whether it is the seat's turn. Any code that the tiles can form may be declared."""
        return self.seat is not None and self.seat == self.standing.turn

    @property
    def may_ask(self) -> bool:
        return self.may_declare and not self.standing.last_turn

    @property
    def may_pass(self) -> bool:
        return self.may_declare and self.standing.last_turn

    @property
    def may_resign(self) -> bool:
        return self.standing.in_race(self.seat)

    @property
    def questions(self) -> tuple[Question, ...]:
        """The questions that the seat may ask."""
        if not self.may_ask:
            return ()
        return tuple(question for card in self.face_up for question in card.questions)

    @property
    def must_declare(self) -> bool:
        """Whether the seat can win only by declaring: asking is forbidden, or ends the game."""
        standing = self.standing
        return standing.in_race(self.seat) and (
            standing.last_turn
            or standing.asked == len(CARDS) - 1
            or standing.moves == MOVE_LIMIT - 1
        )

    @property
    def one_try(self) -> bool:
        """Whether the rules give the seat no turn after a wrong declaration."""
        return self.standing.variant.one_try or self.standing.last_turn

    def check_in_race(self) -> None:
        """Raise `IllegalMoveError` unless the seat may still have a move to make."""
        if not self.standing.in_race(self.seat):
            raise self._refusal("not-in-race")

    def check_turn(self) -> None:
        """Raise `IllegalMoveError` unless it is the seat's turn."""
        if not self.may_declare:
            raise self._refusal("not-your-turn")

    def check(self, move: Move) -> None:
        """Raise a `RamzError` that says why, unless the seat may make this move."""
        if isinstance(move, Resign):
            if not self.may_resign:
                raise self._refusal("no-resigning")
            return
        self.check_turn()
        if isinstance(move, Pass):
            if not self.may_pass:
                raise self._refusal("no-passing")
        elif isinstance(move, Declare):
            check_length(move.code, self.standing.players)
        elif not self.may_ask:
            raise self._refusal("last-turn")
        elif move.question.card not in self.face_up:
            raise self._refusal("not-face-up")

    def _refusal(self, code: str) -> IllegalMoveError:
        return refusal("game-over" if self.standing.turn is None else code)


def refusal(code: str) -> IllegalMoveError:
    return IllegalMoveError(code, *_REFUSALS[code])
