"""What the companion's requests and replies carry."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from ramz.rules import CARDS, Question
from ramz.tables.help import Help

Heard = StrictBool | StrictInt | list[str]


class BoxEntry(TypedDict):
    """Either an answer (`who` indexes `names`), or a `wrong` declaration of your own."""

    who: NotRequired[StrictInt]
    question: NotRequired[Question]
    answer: NotRequired[Heard]
    wrong: NotRequired[str]


class BoxSheet(TypedDict):
    """A note sheet. `names` has one name for each opponent, empty for an unnamed one."""

    players: Literal[2, 3, 4]
    hand: str
    names: Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=3)]
    entries: list[BoxEntry]


class BoxRequest(TypedDict):
    """`revealed` has each opponent's tiles, or null where they are unknown.

    `cards` are those to rank: an empty list stands for all that are not yet asked.
    """

    sheet: BoxSheet
    show: Literal["sheet", "warnings", "everything"]
    cards: NotRequired[Annotated[list[str], Field(max_length=len(CARDS))]]
    revealed: NotRequired[Annotated[list[str | None], Field(max_length=3)]]


class Suspect(TypedDict):
    """An entry whose removal alone makes the sheet possible, and the answers that would fit."""

    entry: int
    could_be: list[Heard]


class Chance(TypedDict):
    code: str
    chance: float


class CardWorth(TypedDict):
    question: Question
    bits: float
    codes_after: float
    exact: bool


class Misanswer(TypedDict):
    """For a `wrong` entry that names the revealed target, `truth` is true: it was right."""

    entry: int
    truth: Heard


class BoxReport(TypedDict):
    """What follows from a sheet, and no more than `show` allows."""

    text: str
    own_answers: dict[str, Heard]
    possible: bool | None
    suspects: list[Suspect]
    help: Help | None
    deals: int | None
    candidates: list[Chance]
    ranking: list[CardWorth]
    misanswers: list[Misanswer]
