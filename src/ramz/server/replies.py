"""What replies carry. These are plain dicts at run time, which keeps a move cheap."""

from typing import NotRequired

from typing_extensions import TypedDict

from ramz.rules import Ending, Question, RuleSet
from ramz.server.live.rows import Outcome
from ramz.server.table import Clock, HelpLevel, Phase, Reaction

SeenMove = TypedDict(
    "SeenMove",
    {
        "seat": int,
        "ask": NotRequired[Question],
        "answers": NotRequired[dict[str, bool | int | list[str]]],
        "declare": NotRequired[str | None],
        "correct": NotRequired[bool],
        "pass": NotRequired[bool],
        "resign": NotRequired[bool],
    },
)


class SeatView(TypedDict):
    """All that one seat may know."""

    seat: int | None
    hand: str | None
    players: int
    rules: RuleSet
    turn: int | None
    over: bool
    winners: list[int]
    out: list[int]
    last_turn: bool
    ending: Ending | None
    face_up: list[str]
    cards_left: int
    moves: list[SeenMove]
    center: str | None
    hands: list[str] | None


class PlayerInfo(TypedDict):
    name: str | None
    bot: str | None
    seat: int | None
    open: bool
    ready: bool
    connected: bool
    stand_in: bool
    wins: int


class Help(TypedDict):
    """Automatic marks: each slot's possible tiles (none if any), and tiles not in the target."""

    rows: dict[str, list[list[str]]]
    crossed: list[str]
    codes: int | None


class Said(TypedDict):
    id: int
    by: int
    says: Reaction


class Options(TypedDict):
    """What the seat may do now, so that a client needs no rules."""

    ask: bool
    declare: bool
    may_pass: bool
    resign: bool
    one_try: bool
    responders: list[int]


class Snapshot(TypedDict):
    """A table as one person sees it. `you`, `held`, `host` and `rematch_by` index `players`."""

    table: str
    version: int
    phase: Phase
    rules: RuleSet
    help_level: HelpLevel
    clock: Clock | None
    number: int | None
    code_length: int
    players: list[PlayerInfo]
    you: int | None
    held: list[int]
    host: int
    view: SeatView | None
    options: Options | None
    help: Help | None
    time_left: float | None
    timed_out: list[int]
    stand_in_after: float | None
    reaction: Said | None
    earlier_games: int
    rematch_by: int | None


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
