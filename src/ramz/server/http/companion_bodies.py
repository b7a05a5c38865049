"""What the companion's requests carry: the operations' types, with bounds and strictness."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from ramz.api.companion import SheetLine, SheetRefusal
from ramz.rules import CARDS, QUESTIONS, Question

Heard = StrictBool | StrictInt | list[str]


class CompanionEntry(TypedDict):
    """Either an answer (`who` indexes `names`), or a `wrong` declaration of your own."""

    who: NotRequired[StrictInt]
    question: NotRequired[Question]
    answer: NotRequired[Heard]
    wrong: NotRequired[str]


class CompanionSheet(TypedDict):
    """A note sheet. `names` has one name for each opponent, empty for an unnamed one.

    `told` has the questions that you answered.
    """

    players: Literal[2, 3, 4]
    hand: str
    names: Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=3)]
    entries: list[CompanionEntry]
    title: NotRequired[str]
    told: NotRequired[list[Question]]


class SheetPreview(TypedDict):
    """A text's lines, with either the `sheet` that they make or the `refusal`."""

    lines: list[SheetLine]
    sheet: CompanionSheet | None
    refusal: SheetRefusal | None


class CompanionRequest(TypedDict):
    """`revealed` has each opponent's tiles, or null where they are unknown.

    `cards` are those to rank: an empty list stands for all that are not yet asked.
    `told` has the questions that your opponent asked you, in a game of two.
    `title` heads the report's `text`.
    """

    sheet: CompanionSheet
    title: NotRequired[str]
    show: Literal["sheet", "warnings", "everything"]
    cards: NotRequired[Annotated[list[str], Field(max_length=len(CARDS))]]
    told: NotRequired[Annotated[list[Question], Field(max_length=len(QUESTIONS))]]
    revealed: NotRequired[Annotated[list[str | None], Field(max_length=3)]]
