"""Whose turn it is, who is out and who has won. All of it is public."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ramz.rules.moves import Ask, Event, Resign
from ramz.rules.pieces.questions import CARDS
from ramz.rules.variant import VARIANTS, RuleSet, Seat, Variant

Ending = Literal["declared", "resigned", "all-out", "no-cards", "move-limit"]
MOVE_LIMIT = 200


@dataclass(frozen=True, slots=True)
class Standing:
    """The state of the race. `ending` says why the game is over, once it is."""

    players: int
    rules: RuleSet
    turn: Seat | None = 0
    winners: tuple[Seat, ...] = ()
    out: tuple[Seat, ...] = ()
    ending: Ending | None = None
    asked: int = 0
    moves: int = 0

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.players, self.rules]

    @property
    def last_turn(self) -> bool:
        """Someone has been right, so the seat to move may only declare or pass."""
        return bool(self.winners) and self.turn is not None

    def in_race(self, seat: Seat | None) -> bool:
        """Whether the game goes on, and the seat is not out and has not been right yet."""
        if seat is None or self.turn is None:
            return False
        return seat not in self.out and seat not in self.winners

    def may_resign(self, seat: Seat) -> bool:
        return self.in_race(seat)

    def after(self, event: Event) -> Standing:
        """The standing once a legal move has been made."""
        seat, resigned = event.seat, isinstance(event.move, Resign)
        drops_out = resigned or (event.correct is False and self.variant.one_try)
        winners = (*self.winners, seat) if event.correct else self.winners
        out = tuple(sorted((*self.out, seat))) if drops_out else self.out
        asked, moves = self.asked + isinstance(event.move, Ask), self.moves + 1
        turn = self._seat_after(seat, winners, out) if seat == self.turn else self.turn
        ending: Ending | None = None
        if resigned and self.variant.resigning_concedes and not self.winners:
            winners, ending = (1 - seat,), "resigned"
        elif turn is None:
            ending = "declared" if winners else "all-out"
        elif asked == len(CARDS):
            ending = "no-cards"
        elif moves == MOVE_LIMIT:
            ending = "move-limit"
        turn = None if ending else turn
        return Standing(self.players, self.rules, turn, winners, out, ending, asked, moves)

    def __str__(self) -> str:
        if self.turn is None:
            return f"over, winners {list(self.winners)}"
        return f"seat {self.turn} to move"

    def _seat_after(
        self, seat: Seat, winners: tuple[Seat, ...], out: tuple[Seat, ...]
    ) -> Seat | None:
        order = list(range(seat + 1, self.players))
        if not winners:
            order += range(seat + 1)
        elif not self.variant.last_turns:
            return None
        return next((other for other in order if other not in out), None)
