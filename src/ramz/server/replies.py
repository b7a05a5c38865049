"""What replies carry. These are plain dicts at run time, which keeps a move cheap."""

from typing import NotRequired

from typing_extensions import TypedDict

from ramz.rules import Ending, Question, RuleSet
from ramz.server.table import Phase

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


class Options(TypedDict):
    """What the seat may do now, so that a client needs no rules."""

    ask: bool
    declare: bool
    may_pass: bool
    resign: bool
    one_try: bool
    responders: list[int]


class Snapshot(TypedDict):
    """A table as one person sees it. `you`, `host` and `rematch_by` index `players`."""

    table: str
    version: int
    phase: Phase
    rules: RuleSet
    code_length: int
    players: list[PlayerInfo]
    you: int | None
    host: int
    view: SeatView | None
    options: Options | None
    rematch_by: int | None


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
