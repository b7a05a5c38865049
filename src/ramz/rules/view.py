"""All that one seat may know, and nothing else."""

from __future__ import annotations

from dataclasses import dataclass

from ramz.rules.moves import Ask, Event, Json, Seat
from ramz.rules.questions import CARDS, Card, Question
from ramz.rules.standing import RuleSet, Standing
from ramz.rules.tiles import CODE_LENGTHS, Code

FACE_UP = 6


def replace_card(face_up: tuple[Card, ...], asked: Card, drawn: Card | None) -> tuple[Card, ...]:
    """The face-up cards once one has been asked. The drawn card takes its place."""
    at = face_up.index(asked)
    return face_up[:at] + ((drawn,) if drawn else ()) + face_up[at + 1 :]


@dataclass(frozen=True, slots=True)
class View:
    """One seat's knowledge. A watcher's view has no seat and no hand.

    `shown` lists every card that has been face up, in the order in which they came.
    `center` is known after the seat's own secret declaration, and `hands` at the end.
    """

    seat: Seat | None
    hand: Code | None
    standing: Standing
    face_up: tuple[Card, ...]
    shown: tuple[Card, ...]
    moves: tuple[Event, ...]
    center: Code | None = None
    hands: tuple[Code, ...] | None = None

    @property
    def players(self) -> int:
        return self.standing.players

    @property
    def rules(self) -> RuleSet:
        return self.standing.rules

    @property
    def turn(self) -> Seat | None:
        return self.standing.turn

    @property
    def over(self) -> bool:
        return self.standing.turn is None

    @property
    def winners(self) -> list[Seat]:
        """The seats that have been right so far."""
        return list(self.standing.winners)

    @property
    def last_turn(self) -> bool:
        return self.standing.last_turn

    @property
    def code_length(self) -> int:
        return CODE_LENGTHS[self.players]

    @property
    def cards_left(self) -> int:
        """The cards not yet asked, face up or in the pile."""
        return len(CARDS) - self.standing.asked

    @property
    def questions(self) -> tuple[Question, ...]:
        """The questions that the seat to move may ask."""
        if self.over or self.last_turn:
            return ()
        return tuple(question for card in self.face_up for question in card.questions)

    def face_up_history(self) -> list[tuple[Card, ...]]:
        """The cards that lay face up before each move."""
        face_up, pile = self.shown[:FACE_UP], iter(self.shown[FACE_UP:])
        history = []
        for event in self.moves:
            history.append(face_up)
            if isinstance(event.move, Ask):
                face_up = replace_card(face_up, event.move.question.card, next(pile, None))
        return history

    def to_json(self) -> Json:
        return {
            "seat": self.seat,
            "hand": self.hand and str(self.hand),
            "players": self.players,
            "rules": self.rules,
            "turn": self.turn,
            "over": self.over,
            "winners": self.winners,
            "out": list(self.standing.out),
            "last_turn": self.last_turn,
            "ending": self.standing.ending,
            "face_up": [str(card) for card in self.face_up],
            "cards_left": self.cards_left,
            "moves": [event.to_json() for event in self.moves],
            "center": self.center and str(self.center),
            "hands": self.hands and [str(hand) for hand in self.hands],
        }

    def __str__(self) -> str:
        lines = ["watching" if self.seat is None else f"seat {self.seat} holds {self.hand}"]
        lines += [f"{number}. {event}" for number, event in enumerate(self.moves, 1)]
        if self.over:
            lines.append(f"over ({self.standing.ending}), winners: {self.winners or 'none'}")
        else:
            lines.append(f"seat {self.turn} to move, face up: {' '.join(self.face_up)}")
        return "\n".join(lines)
