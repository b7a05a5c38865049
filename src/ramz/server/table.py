"""A table: one game and the people and bots around it. Like a game, it never changes."""

from __future__ import annotations

import json
import secrets
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic_core import to_json

from ramz.rules import Game, Move, RuleSet, Seat
from ramz.server.refusals import RefusedError
from ramz.server.tokens import new_table_id

Phase = Literal["waiting", "playing", "over"]
# A player's place in the order of joining. Unlike a seat, it stays the same in a rematch.
Place = int


@dataclass(frozen=True)
class Player:
    """A person, a bot, or with neither a token nor a level, an open place."""

    name: str | None = None
    token: str | None = None  # hashed
    bot: str | None = None
    # False while a place is only kept for someone who has yet to accept a rematch.
    ready: bool = False

    @property
    def open(self) -> bool:
        return self.token is None and self.bot is None


@dataclass(frozen=True)
class Table:
    id: str
    rules: RuleSet
    players: tuple[Player, ...]
    host: Place = 0
    version: int = 0
    # Each seat's place. It is drawn at the start, or handed down by the game before.
    order: tuple[Place, ...] = ()
    game: Game | None = None
    # Chosen in advance, so that two people who both offer a rematch reach the same table.
    rematch_id: str = field(default_factory=new_table_id)
    rematch_by: Place | None = None
    bot_seed: int = field(default_factory=lambda: secrets.randbits(48))

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return "waiting"
        return "over" if self.game.over else "playing"

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot whose turn it is."""
        if self.game is None or self.game.turn is None:
            return None
        return self.players[self.order[self.game.turn]].bot

    def started_game(self) -> Game:
        if self.game is None:
            raise RefusedError("not-started")
        return self.game

    def finished_game(self) -> Game:
        if self.game is None or not self.game.over:
            raise RefusedError("not-over")
        return self.game

    def find(self, token: str | None) -> Place | None:
        held = (at for at, player in enumerate(self.players) if token and player.token == token)
        return next(held, None)

    def place_of(self, token: str) -> Place:
        place = self.find(token)
        if place is None:
            raise RefusedError("not-seated")
        return place

    def seat_of(self, token: str) -> Seat:
        place = self.place_of(token)
        self.started_game()
        return self.order.index(place)

    def with_player(self, place: Place, player: Player) -> Table:
        return replace(self, players=(*self.players[:place], player, *self.players[place + 1 :]))

    def started_if_full(self) -> Table:
        if self.game or not all(player.ready for player in self.players):
            return self
        count = len(self.players)
        order = self.order or tuple(secrets.SystemRandom().sample(range(count), count))
        return replace(self, order=order, game=Game.new(count, self.rules))

    def joined(self, name: str, token: str) -> Table:
        """Seat someone. Joining twice takes one seat, since a reply can be lost on the way."""
        if self.find(token) is not None:
            return self.accepted(token)
        place = next((at for at, player in enumerate(self.players) if player.open), None)
        if place is None:
            raise RefusedError("table-full")
        return self.with_player(place, Player(name, token, ready=True)).started_if_full()

    def accepted(self, token: str) -> Table:
        """Take the place that a rematch has kept for this token."""
        place = self.find(token)
        if place is None or self.players[place].ready:
            return self
        return self.with_player(place, replace(self.players[place], ready=True)).started_if_full()

    def played(self, seat: Seat, number: int, move: Move) -> Table:
        """Make move `number`. Making it a second time changes nothing."""
        game = self.started_game()
        if number == len(game.moves):
            return replace(self, game=game.play(move, seat))
        if any((made.seat, made.move) == (seat, move) for made in game.moves[number : number + 1]):
            return self
        raise RefusedError("stale-move")

    def rematch(self, token: str) -> Table:
        """The next table: the same players, each to accept, and the next one starts."""
        host = self.place_of(token)
        self.finished_game()
        return Table(
            id=self.rematch_id,
            rules=self.rules,
            players=tuple(replace(player, ready=bool(player.bot)) for player in self.players),
            host=host,
            order=(*self.order[1:], self.order[0]),
        )

    def rematch_offered(self, token: str) -> Table:
        return replace(self, rematch_by=self.place_of(token)) if self.rematch_by is None else self

    def to_state(self) -> str:
        """The stored form. A new field needs a default, so that older tables still open."""
        players = [vars(player) for player in self.players]
        game = self.game and self.game.to_record()
        return to_json(vars(self) | {"players": players, "game": game}).decode()

    @classmethod
    def from_state(cls, state: str) -> Table:
        fields = json.loads(state)
        fields["players"] = tuple(Player(**player) for player in fields["players"])
        fields["order"] = tuple(fields["order"])
        fields["game"] = fields["game"] and Game.from_record(fields["game"])
        return cls(**fields)
