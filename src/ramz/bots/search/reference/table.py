"""What stays fixed during a search, and the cards, which don't."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ramz.inference import code_table
from ramz.rules import CARDS, Card, Question, Seat, View


class Deal(NamedTuple):
    """Code numbers: the target of the seat that imagines this deal, and each seat's hand."""

    target: int
    hands: tuple[int, ...]


@dataclass(frozen=True)
class Table:
    """The table as the searching seat, `me`, sees it."""

    view: View

    @property
    def me(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def my_code(self) -> int:
        assert self.view.hand is not None
        return code_table(self.view.code_length).number(self.view.hand)

    def seat_after(self, seat: Seat) -> Seat:
        following = (seat + 1) % self.view.players
        return self.seat_after(following) if following in self.view.standing.out else following

    def heard(self, deal: Deal, question: Question, asker: Seat, listener: Seat) -> tuple[int, ...]:
        """The answers that are news to the listener."""
        answers = code_table(self.view.code_length).answers[question]
        return tuple(
            int(answers[hand])
            for seat, hand in enumerate(deal.hands)
            if seat != listener and (seat != asker or self.view.variant.asker_answers)
        )

    def packed(self, deal: Deal) -> int:
        """The deal as the kernel's one integer."""
        shift = (len(code_table(self.view.code_length)) - 1).bit_length()
        return sum(code << shift * at for at, code in enumerate((*deal.hands, deal.target)))


class Cards(NamedTuple):
    face_up: tuple[Card, ...]
    pile: tuple[Card, ...]

    @classmethod
    def of(cls, view: View) -> Cards:
        return cls(view.face_up, tuple(card for card in CARDS if card not in view.shown))

    @property
    def questions(self) -> list[Question]:
        return [question for card in self.face_up for question in card.questions]

    def after(self, question: Question, luck: int) -> Cards:
        """The cards once a question is asked, and `luck` has drawn the next one, if any is left."""
        at, pick = self.face_up.index(question.card), luck * len(self.pile) >> 31
        return Cards(
            self.face_up[:at] + self.pile[pick : pick + 1] + self.face_up[at + 1 :],
            self.pile[:pick] + self.pile[pick + 1 :],
        )


def next_random(luck: int, salt: int) -> int:
    """A new random number below 2**31 from an old one."""
    mixed = (luck + salt % 65_521 * 40_503 + 1) * 1_103_515_245 & 0x7FFFFFFF
    return (mixed ^ mixed >> 15) * 739_982_445 >> 16 & 0x7FFFFFFF
