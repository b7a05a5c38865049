"""A whole game, secrets included. It never changes: each move gives the next game."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from ramz.rules.deal import Deal
from ramz.rules.errors import MalformedError
from ramz.rules.formats import record
from ramz.rules.legal import Legal, refusal
from ramz.rules.moves import Ask, Declare, Event, Json, Move, parse_move
from ramz.rules.pieces import svg
from ramz.rules.pieces.questions import FACE_UP, Card
from ramz.rules.pieces.tiles import POSITIONS, Code
from ramz.rules.standing import Standing
from ramz.rules.variant import RuleSet, Seat, Variant
from ramz.rules.view import View, replace_card, story
from ramz.text import isolate, quote


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """A game. Make one with `Game.new`, `Game.start` or `Game.from_record`."""

    deal: Deal
    standing: Standing
    face_up: tuple[Card, ...]
    moves: tuple[Event, ...] = ()

    @classmethod
    def new(
        cls,
        players: int = 2,
        rules: str = "first-wins",
        seed: int | str | random.Random | None = None,
    ) -> Game:
        """Deal a game, from the system's secure randomness unless given a seed or a `Random`."""
        return cls.start(Deal.shuffled(players, seed), rules)

    @classmethod
    def start(cls, deal: Deal, rules: object = "first-wins") -> Game:
        """The game at the start of a given deal."""
        variant = Variant.of(len(deal.hands), rules)
        return cls(deal, Standing(variant.players, variant.rules), deal.deck[:FACE_UP])

    @classmethod
    def from_record(cls, data: object) -> Game:
        """Replay a record. Anything wrong with it raises `RecordError`."""
        with record.blaming():
            deal, rules, moves = record.read(data)
            game = cls.start(deal, rules)
        for number, move in enumerate(moves, 1):
            with record.blaming(number):
                game = game.play(parse_move(move), record.seat_of(move))
        return game

    @classmethod
    def from_json(cls, data: bytes | str) -> Game:
        """Replay a record from its file's content."""
        return cls.from_record(record.decode(data))

    def to_record(self) -> Json:
        return record.write(self.deal, self.rules, self.moves)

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
    def turn(self) -> Seat | None:
        """The seat to move, or None once the game is over."""
        return self.standing.turn

    @property
    def over(self) -> bool:
        return self.standing.turn is None

    @property
    def winners(self) -> list[Seat]:
        """The seats that have been right so far, or the one whose opponent resigned."""
        return list(self.standing.winners)

    def target(self, seat: Seat) -> Code:
        """The code that a seat must name."""
        return self.deal.center or self.deal.hands[1 - seat]

    def play(self, move: Move | Mapping[str, Any], seat: Seat | None = None) -> Game:
        """The game after a move, made by the seat to move unless another is named."""
        if not isinstance(move, Move):
            data, move = move, parse_move(move)
            seat = data.get("seat") if seat is None else seat
        if self.turn is None:
            raise refusal("game-over")
        seat = self.turn if seat is None else self._checked(seat)
        Legal(self.standing, self.face_up, seat).check(move)
        event = self._resolve(move, seat)
        face_up = self.face_up
        if isinstance(move, Ask):
            pile = self.deal.deck[FACE_UP + self.standing.asked :]
            face_up = replace_card(face_up, move.question.card, pile[0] if pile else None)
        return Game(self.deal, self.standing.after(event), face_up, (*self.moves, event))

    def view(self, seat: Seat | None) -> View:
        """What a seat may know. `None` gives a watcher's view."""
        hand = None if seat is None else self.deal.hands[self._checked(seat)]
        moves, sees_center = self.moves, self.over
        # A seat that has declared in secret is out or has won.
        someone_left = self.standing.out or self.standing.winners
        if someone_left and self.variant.secret_declarations and not self.over:
            moves = tuple(_as_seen_by(seat, event) for event in moves)
            sees_center = any(isinstance(event.move, Declare) for event in moves)
        return View(
            seat=seat,
            hand=hand,
            standing=self.standing,
            face_up=self.face_up,
            shown=self.deal.deck[: FACE_UP + self.standing.asked],
            moves=moves,
            center=self.deal.center if sees_center else None,
            hands=self.deal.hands if self.over else None,
        )

    def history(self) -> list[Game]:
        """The game before each move, and then as it stands."""
        games = [Game.start(self.deal, self.rules)]
        for event in self.moves:
            games.append(games[-1].play(cast("Move", event.move), event.seat))
        return games

    def _checked(self, seat: object) -> Seat:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise MalformedError(
                "unknown-seat",
                f"there is no seat {quote(seat)} in a game of {self.players} players",
                f"این بازی صندلی {isolate(quote(seat))} ندارد",
            )
        return seat

    def _resolve(self, move: Move, seat: Seat) -> Event:
        if isinstance(move, Declare):
            return Event(seat, move, correct=move.code == self.target(seat))
        if isinstance(move, Ask):
            hands, asked = self.deal.hands, self.variant.responders(seat)
            return Event(seat, move, tuple((s, move.question.answer(hands[s])) for s in asked))
        return Event(seat, move)

    def _rows(self) -> list[svg.TileRow]:
        rows = [svg.TileRow(f"seat {seat}", hand) for seat, hand in enumerate(self.deal.hands)]
        return [*rows, svg.TileRow("center", self.deal.center)] if self.deal.center else rows

    def __str__(self) -> str:
        hands = [f"{label} holds {code}" for label, code in self._rows()]
        return "\n".join([*hands, *story(self.moves, self.standing, self.face_up)])

    def __repr__(self) -> str:
        moves = f"{len(self.moves)} moves"
        return f"<Game: {self.players} players, {self.rules}, {moves}, {self.standing}>"

    def _repr_svg_(self) -> str:
        return svg.draw(POSITIONS, self._rows(), story(self.moves, self.standing, self.face_up))


def _as_seen_by(seat: Seat | None, event: Event) -> Event:
    if isinstance(event.move, Declare) and event.seat != seat:
        return Event(event.seat, None, correct=event.correct)
    return event
