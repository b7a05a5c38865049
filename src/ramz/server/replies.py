"""What replies carry. These are plain dicts at run time, which keeps a move cheap."""

from typing import NotRequired

from typing_extensions import TypedDict

from ramz.rules import RuleSet
from ramz.tables.snapshot import Outcome, PlayerInfo, SeenMove
from ramz.tables.table import Phase


class GameSummary(TypedDict):
    """`since` is when the table was opened, started or finished, in Unix time."""

    table: str
    phase: Phase
    players: list[PlayerInfo]
    held: list[int]
    your_turn: bool
    outcome: Outcome | None
    since: float


class BotRecord(TypedDict):
    level: str
    won: int
    lost: int
    drawn: int


class MyGames(TypedDict):
    running: list[GameSummary]
    finished: list[GameSummary]
    record: list[BotRecord]


class Moved(TypedDict):
    moved: int
    left: int


class Found(TypedDict):
    table: str


class Seated(TypedDict):
    table: str
    token: str


class Invite(TypedDict):
    url: str
    local_only: bool


class GameRecord(TypedDict):
    format: str
    version: int
    rules: RuleSet
    hands: list[str]
    center: NotRequired[str]
    deck: list[str]
    moves: list[SeenMove]


class Problem(TypedDict):
    """`error` is for programs. `message` is for people, in the language of Accept-Language."""

    error: str
    message: str
