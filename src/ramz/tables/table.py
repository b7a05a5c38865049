"""A table: one game and the people and bots around it. Like a game, it never changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from ramz.bots import LEVELS
from ramz.rules import Game, Lineup, RuleSet, Seat, Sitter
from ramz.tables.errors import TableError

Phase = Literal["waiting", "playing", "over", "closed"]
HelpLevel = Literal["paper", "facts", "full"]
Clock = Literal[60, 180, 86400]
Reaction = Literal["hello", "nice", "hmm", "close", "thanks"]
Leaving = Literal["left", "declined", "removed"]
# Why a guest bot plays no more: its owner ended it, it failed, or it thought for too long.
Halt = Literal["stopped", "failed", "slow"]
OfferState = Literal["offered", "started", "withdrawn", "declined"]
# A player's place in the order of joining. Unlike a seat, it stays the same in a rematch.
Place = int
# With one try it declares only when sure, so it never gambles away the owner's game.
STAND_IN = "hard"
# For each player's first move in a rated game, so that nobody waits long for one who never came.
FIRST_MOVE_SECONDS = 60


@dataclass(frozen=True)
class Player:
    """A person, a bot, or with neither a token nor a level, an open place."""

    name: str | None = None
    token: str | None = None  # hashed
    bot: str | None = None
    # False while a place is only kept for someone who has yet to accept a rematch.
    ready: bool = False
    # Games won at the earlier tables of this series.
    wins: int = 0
    # When this person last made a move, which shows that they were there.
    moved_at: float | None = None
    stand_in: bool = False
    # Somebody's own bot, which holds a token and moves as a person does.
    guest_bot: bool = False
    halted: Halt | None = None

    @property
    def open(self) -> bool:
        return self.token is None and self.bot is None

    @property
    def deleted(self) -> bool:
        """Someone who has deleted themselves keeps their place, without a name."""
        return self.token is not None and self.name is None


@dataclass(frozen=True)
class Presence:
    """The hashed tokens that are connected, and when each of the others was last seen.

    It is no part of the game, so it is stored apart from the table.
    """

    here: frozenset[str] = frozenset()
    left_at: Mapping[str, float] = field(default_factory=dict)


class Learner(NamedTuple):
    """A guest who is taking the lesson, and when that lapses."""

    token: str  # hashed
    until: float


class Departure(NamedTuple):
    """Someone who lost their place before the start. Their score is kept for their return."""

    token: str  # hashed
    how: Leaving
    place: Place
    wins: int


class Offer(NamedTuple):
    """What a finished table knows of its latest rematch. The rematch's own table is the truth.

    Places are the finished table's. `by` is who declined, or else who offered.
    """

    table: str
    state: OfferState
    by: Place
    accepted: tuple[Place, ...] = ()
    gone: tuple[Place, ...] = ()


@dataclass(frozen=True)
class Table:
    """Make one with `seating.opened`. Times are seconds on the clock that is passed in."""

    id: str
    rules: RuleSet
    players: tuple[Player, ...]
    help: HelpLevel = "facts"
    clock: Clock | None = None
    host: Place = 0
    version: int = 0
    number: int | None = None
    closed: bool = False
    # Each seat's place. It is drawn at the start, or handed down by the game before.
    order: tuple[Place, ...] = ()
    game: Game | None = None
    turn_began: float = 0
    # On one phone, the clock stands until the player to move has been handed it.
    clock_waits: bool = False
    # The numbers of the moves that the clock made.
    timed_out: tuple[int, ...] = ()
    # Those that a stand-in made, and those that `expert` had to make without its search.
    stood_in: tuple[int, ...] = ()
    unsearched: tuple[int, ...] = ()
    # The latest reaction: the version that brought it, who sent it, and which.
    reaction: tuple[int, Place, Reaction] | None = None
    earlier_games: int = 0
    # Chosen in advance, so that two people who both offer a rematch reach the same table.
    # When that one is closed, its own `rematch_id` takes this one's place.
    rematch_id: str = ""
    rematch_by: Place | None = None
    offer: Offer | None = None
    # Of a rematch: the table before it, whether that was rated, and whose no has closed it.
    previous: str | None = None
    after_rated: bool = False
    declined_by: Place | None = None
    departures: tuple[Departure, ...] = ()
    bot_seed: int = 0
    learners: tuple[Learner, ...] = ()
    rated: bool = False
    # The place that never made a first move, if a rated game was called off for that.
    missed_by: Place | None = None
    # Whether strangers find it in the list of open tables.
    public: bool = False
    # The club evening that it is a game of.
    event: str | None = None

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return "closed" if self.closed else "waiting"
        return "over" if self.game.over else "playing"

    @property
    def has_open_seat(self) -> bool:
        return self.phase == "waiting" and any(player.open for player in self.players)

    @property
    def needs_solver(self) -> bool:
        return self.help == "full" or any(player.bot for player in self.players)

    @property
    def allows_hints(self) -> bool:
        """Among people, a hint would be an unfair advantage."""
        return sum(player.bot is None for player in self.players) == 1

    @property
    def against(self) -> str | None:
        """The strongest bot's level, if one person plays against bots alone."""
        levels = [player.bot for player in self.players if player.bot]
        people = sum(player.token is not None for player in self.players)
        return max(levels, key=LEVELS.index) if levels and people == 1 else None

    @property
    def times_one_phone(self) -> bool:
        """Whether there is a clock, and all the people share a phone, so none waits elsewhere."""
        if self.clock is None:
            return False
        tokens = [player.token for player in self.players if player.bot is None]
        return len(tokens) > 1 and len(set(tokens)) == 1

    @property
    def mover(self) -> Place | None:
        """The place whose turn it is."""
        turn = self.game.turn if self.game else None
        return None if turn is None else self.order[turn]

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot whose turn it is."""
        if (mover := self.mover) is None:
            return None
        player = self.players[mover]
        return STAND_IN if player.stand_in else player.bot

    @property
    def deadline(self) -> float | None:
        """When the clock runs out on the person to move."""
        if self.clock is None or self.mover is None or self.bot_to_move or self.clock_waits:
            return None
        return self.turn_began + (FIRST_MOVE_SECONDS if self.awaits_arrival else self.clock)

    @property
    def awaits_arrival(self) -> bool:
        """Whether a rated game waits for someone's first move."""
        return self.rated and self.mover is not None and self.players[self.mover].moved_at is None

    @property
    def lineup(self) -> Lineup:
        """What the game's record says of its players. It is for anyone, so it has no `you`."""
        sitters = tuple(
            Sitter(self.order.index(place), player.name, player.bot)
            for place, player in enumerate(self.players)
        )
        return Lineup(sitters, None, self.timed_out, self.stood_in, self.unsearched)

    def wins(self, place: Place) -> int:
        """A place's score in the series, this game included once it is over."""
        won = self.game and self.game.over and self.order.index(place) in self.game.winners
        return self.players[place].wins + bool(won)

    def started_game(self) -> Game:
        if self.game is None:
            raise TableError("not-started" if self.missed_by is None else "called-off")
        return self.game

    def finished_game(self) -> Game:
        if self.game is None or not self.game.over:
            raise TableError("not-over")
        return self.game

    def places(self, token: str | None) -> list[Place]:
        """The places that a token holds: several, when people share one phone."""
        return [at for at, player in enumerate(self.players) if token and player.token == token]

    def departure(self, token: str | None) -> Departure | None:
        return next((it for it in self.departures if it.token == token), None)

    def place_of(self, token: str) -> Place:
        for place in self.places(token):
            return place
        raise TableError("not-seated")

    def seat_of(self, token: str, seat: Seat | None = None) -> Seat:
        """The seat that a request is about. A token with several must say which."""
        self.place_of(token)
        self.started_game()
        held = [self.order.index(place) for place in self.places(token)]
        if seat is None and len(held) > 1:
            raise TableError("which-seat")
        if seat is not None and seat not in held:
            raise TableError("not-your-seat")
        return held[0] if seat is None else seat

    def with_player(self, place: Place, player: Player | None = None, **changes: Any) -> Table:
        player = replace(player or self.players[place], **changes)
        return replace(self, players=(*self.players[:place], player, *self.players[place + 1 :]))
