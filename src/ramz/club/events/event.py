"""An event, its rounds and their matches. Like a table, it never changes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ramz.club.events.errors import EventError
from ramz.club.events.shapes import Pairing, ResultSource, TableSize
from ramz.rules import RuleSet
from ramz.tables.table import Clock, HelpLevel

MOST_ENTRANTS = 256
MOST_ROUNDS = 40
# Entrants' numbers.
Group = tuple[int, ...]


class Entrant(NamedTuple):
    """With no `player`, someone who has no phone. With no `name`, someone who was deleted."""

    number: int
    name: str | None
    player: str | None
    withdrawn: bool = False
    # Chosen by the organiser's browser, so that adding someone twice adds them once.
    key: str | None = None


class Result(NamedTuple):
    winners: Group
    source: ResultSource


@dataclass(frozen=True)
class Fixture:
    """One game of a match."""

    # The starter comes first.
    order: Group
    table: str | None = None
    # The winners as the table has them, and as the organiser does.
    played: Group | None = None
    entered: Group | None = None
    absent: Group = ()
    # The table was deleted, or can't be read.
    missing: bool = False

    @property
    def present(self) -> Group:
        return tuple(it for it in self.order if it not in self.absent)

    @property
    def result(self) -> Result | None:
        if self.entered is not None:
            return Result(self.entered, "organiser")
        if self.played is not None:
            return Result(self.played, "table")
        return Result(self.present, "no-show") if len(self.present) < 2 else None

    def points(self, entrant: int) -> float:
        """1 for a win, and ½ where nobody won or everybody did."""
        if (result := self.result) is None:
            return 0
        if len(result.winners) in (0, len(self.order)):
            return 0 if entrant in self.absent and not result.winners else 0.5
        return int(entrant in result.winners)


@dataclass(frozen=True)
class Match:
    games: tuple[Fixture, ...]
    box: bool = False

    @property
    def entrants(self) -> Group:
        return self.games[0].order

    @property
    def current(self) -> int | None:
        """The index of the first game with no result."""
        return next((at for at, game in enumerate(self.games) if game.result is None), None)

    def points(self, entrant: int) -> float:
        return sum(game.points(entrant) for game in self.games)

    def with_game(self, at: int, **changes: Any) -> Match:
        game = replace(self.games[at], **changes)
        return replace(self, games=(*self.games[:at], game, *self.games[at + 1 :]))


@dataclass(frozen=True)
class Round:
    matches: tuple[Match, ...]
    byes: Group = ()


@dataclass(frozen=True)
class Plan:
    """What the organiser chose when opening the event."""

    pairing: Pairing = "swiss"
    size: TableSize = 2
    rounds: int | None = None
    rules: RuleSet = "first-wins"
    help: HelpLevel = "facts"
    clock: Clock | None = None
    box: bool = False

    @property
    def duels(self) -> bool:
        return self.size == 2

    @property
    def bye_points(self) -> float:
        """In a round robin a bye costs nobody a match, so it makes up for nothing."""
        if self.pairing == "round-robin":
            return 0
        return 2 if self.duels else 0.5


class Spot(NamedTuple):
    """Where a game is in its event, by indexes."""

    round: int
    match: int
    game: int


@dataclass(frozen=True)
class Event:
    id: str
    name: str
    organiser: str | None
    plan: Plan
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    ended: bool = False

    @property
    def active(self) -> list[int]:
        return [it.number for it in self.entrants if not it.withdrawn]

    @property
    def round_open(self) -> bool:
        return bool(self.rounds) and any(it.current is not None for it in self.rounds[-1].matches)

    def matches(self) -> Iterator[Match]:
        return (match for round_ in self.rounds for match in round_.matches)

    def awaited(self) -> dict[str, Spot]:
        """The tables whose results would count, by their ids."""
        return {
            game.table: Spot(round_at, match_at, game_at)
            for round_at, round_ in enumerate(() if self.ended else self.rounds)
            for match_at, match in enumerate(round_.matches)
            for game_at, game in enumerate(match.games)
            if game.table and not (match.box or game.missing or game.result)
        }

    def entrant(self, number: int) -> Entrant:
        if not 1 <= number <= len(self.entrants):
            raise EventError("no-entrant")
        return self.entrants[number - 1]

    def entrant_of(self, player: str) -> Entrant | None:
        return next((it for it in self.entrants if it.player == player), None)

    def round(self, at: int) -> Round:
        if not 0 <= at < len(self.rounds):
            raise EventError("no-round")
        return self.rounds[at]

    def match(self, round_at: int, at: int) -> Match:
        matches = self.round(round_at).matches
        if not 0 <= at < len(matches):
            raise EventError("no-match")
        return matches[at]

    def game(self, spot: Spot) -> Fixture:
        games = self.match(spot.round, spot.match).games
        if not 0 <= spot.game < len(games):
            raise EventError("no-game")
        return games[spot.game]

    def with_entrant(self, entrant: Entrant) -> Event:
        at = entrant.number - 1
        return replace(self, entrants=(*self.entrants[:at], entrant, *self.entrants[at + 1 :]))

    def with_match(self, round_at: int, at: int, match: Match) -> Event:
        old = self.rounds[round_at]
        new = replace(old, matches=(*old.matches[:at], match, *old.matches[at + 1 :]))
        return replace(self, rounds=(*self.rounds[:round_at], new, *self.rounds[round_at + 1 :]))

    def with_game(self, spot: Spot, **changes: Any) -> Event:
        match = self.match(spot.round, spot.match).with_game(spot.game, **changes)
        return self.with_match(spot.round, spot.match, match)
