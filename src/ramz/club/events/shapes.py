"""What browsers are told of an event. People appear by their numbers in it, never by their ids."""

from __future__ import annotations

from typing import Literal

from typing_extensions import TypedDict

from ramz.rules import RuleSet
from ramz.tables.table import Clock, HelpLevel

Pairing = Literal["round-robin", "swiss"]
TableSize = Literal[2, 3, 4]
EventPhase = Literal["gathering", "playing", "between", "ended"]
TieBreak = Literal["head-to-head", "opponents", "beaten", "wins"]
GameState = Literal["waiting", "playing", "box", "missing", "done", "unplayed"]
ResultSource = Literal["table", "organiser", "no-show"]


class EventEntrant(TypedDict):
    """`number` counts from 1. `name` is null if it is hidden or its owner is deleted."""

    number: int
    name: str | None
    phone: bool
    withdrawn: bool


class EventGame(TypedDict):
    """`order` has the starter first. `winners` is null until `done`, and empty for a draw."""

    order: list[int]
    state: GameState
    table: str | None
    winners: list[int] | None
    source: ResultSource | None
    absent: list[int]


class EventMatch(TypedDict):
    """`number` counts from 1 in its round. `points` go with `entrants`."""

    number: int
    entrants: list[int]
    points: list[float]
    box: bool
    done: bool
    games: list[EventGame]


class EventRound(TypedDict):
    number: int
    matches: list[EventMatch]
    byes: list[int]


class EventStanding(TypedDict):
    """Equals share a `rank`. `tie_breaks` go with the event's."""

    rank: int
    entrant: int
    points: float
    tie_breaks: list[float]
    won: int
    drawn: int
    lost: int
    byes: int


class EventView(TypedDict):
    """`round` is the latest. `podium` has the ranks up to 3, once the event has ended."""

    id: str
    tag: str
    name: str
    pairing: Pairing
    size: TableSize
    rules: RuleSet
    help: HelpLevel
    clock: Clock | None
    box: bool
    phase: EventPhase
    planned_rounds: int
    can_start_round: bool
    bye_points: float
    entrants: list[EventEntrant]
    round: EventRound | None
    tie_breaks: list[TieBreak]
    standings: list[EventStanding]
    podium: list[EventStanding]


class EventNext(TypedDict):
    """Where to go. `match`, `game` and `others` are set for `table`, `box` and `missing`."""

    kind: Literal["table", "box", "missing", "bye", "wait", "withdrawn", "ended"]
    round: int
    match: int | None
    game: int | None
    table: str | None
    others: list[int]
    starts: bool


class EventPart(TypedDict):
    """Your part in an event. `tag` is the event's, so you know when to fetch that again."""

    tag: str
    organiser: bool
    entrant: int | None
    next: EventNext | None


class EventLine(TypedDict):
    """An event in your list. `opened_at` is in seconds since 1970."""

    id: str
    name: str
    organiser: bool
    ended: bool
    opened_at: float
