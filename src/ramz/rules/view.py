"""All that one seat may know, and nothing else."""

from __future__ import annotations

from dataclasses import dataclass

from ramz.rules.formats import view_json
from ramz.rules.legal import Legal
from ramz.rules.moves import Ask, Event, Json
from ramz.rules.pieces import svg
from ramz.rules.pieces.questions import CARDS, FACE_UP, Card, Question
from ramz.rules.pieces.tiles import POSITIONS, Code
from ramz.rules.standing import Standing
from ramz.rules.variant import RuleSet, Seat, Variant


def replace_card(face_up: tuple[Card, ...], asked: Card, drawn: Card | None) -> tuple[Card, ...]:
    """The face-up cards once one has been asked. The drawn card takes its place."""
    at = face_up.index(asked)
    return face_up[:at] + ((drawn,) if drawn else ()) + face_up[at + 1 :]


@dataclass(frozen=True, slots=True, repr=False)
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
    def variant(self) -> Variant:
        return self.standing.variant

    @property
    def legal(self) -> Legal:
        """What this view's seat may do."""
        return Legal(self.standing, self.face_up, self.seat)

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
        return self.variant.code_length

    @property
    def cards_left(self) -> int:
        """The cards not yet asked, face up or in the pile."""
        return len(CARDS) - self.standing.asked

    @property
    def questions(self) -> tuple[Question, ...]:
        """The questions that the seat to move may ask."""
        return Legal(self.standing, self.face_up, self.turn).questions

    def face_up_history(self) -> list[tuple[Card, ...]]:
        """The cards that lay face up before each move."""
        face_up, pile = self.shown[:FACE_UP], iter(self.shown[FACE_UP:])
        history = []
        for event in self.moves:
            history.append(face_up)
            if isinstance(event.move, Ask):
                face_up = replace_card(face_up, event.move.question.card, next(pile, None))
        return history

    @classmethod
    def from_json(cls, data: object) -> View:
        """The inverse of `to_json`, from its values or from their JSON text.

        A key that is missing or damaged raises `MalformedError`. Unknown keys are ignored.
        Without `shown`, which older views lack, those cards come in an order that fits the moves.
        """
        return cls(**view_json.read(data))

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
            "shown": [str(card) for card in self.shown],
            "cards_left": self.cards_left,
            "moves": [event.to_json() for event in self.moves],
            "center": self.center and str(self.center),
            "hands": self.hands and [str(hand) for hand in self.hands],
        }

    def __str__(self) -> str:
        heading = "watching" if self.seat is None else f"seat {self.seat} holds {self.hand}"
        return "\n".join([heading, *story(self.moves, self.standing, self.face_up)])

    def __repr__(self) -> str:
        whose = "a watcher" if self.seat is None else f"seat {self.seat} with {self.hand}"
        return f"<View: {whose}, {len(self.moves)} moves, {self.standing}>"

    def _repr_svg_(self) -> str:
        hidden = (None,) * self.code_length
        hands = self.hands or [self.hand if s == self.seat else None for s in range(self.players)]
        rows = [svg.TileRow(f"seat {seat}", hand or hidden) for seat, hand in enumerate(hands)]
        if self.variant.has_center:
            rows.append(svg.TileRow("center", self.center or hidden))
        return svg.draw(POSITIONS, rows, story(self.moves, self.standing, self.face_up))


def story(moves: tuple[Event, ...], standing: Standing, face_up: tuple[Card, ...]) -> list[str]:
    """A line for each move, and one for how things stand."""
    lines = [f"{number}. {event}" for number, event in enumerate(moves, 1)]
    if standing.turn is None:
        return [*lines, f"over ({standing.ending}), winners: {list(standing.winners) or 'none'}"]
    return [*lines, f"{standing}, face up: {' '.join(face_up)}"]
