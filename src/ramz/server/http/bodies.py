"""What requests carry."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, cast

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from ramz.api import notes
from ramz.bots import LEVELS
from ramz.rules import MOVE_LIMIT, POSITIONS, TILES, Color, Json, Question, RuleSet
from ramz.server.tokens import TOKEN_PATTERN
from ramz.tables.table import Clock, Halt, HelpLevel, Reaction

if TYPE_CHECKING:
    Opponent = str
    TileName = str
    Position = str
    TileIndex = str
else:
    Opponent = Literal[("human", *LEVELS)]
    TileName = Literal[tuple(dict.fromkeys(str(tile) for tile in TILES))]
    Position = Literal[tuple(POSITIONS)]
    TileIndex = Literal[tuple(str(index) for index in range(len(TILES)))]

Whole = Annotated[int, Field(strict=True, ge=0, le=2**53)]
SeatNumber = Annotated[int, Field(strict=True, ge=0, le=3)]
Row = Literal["target", "0", "1", "2", "3"]
_WHICH_SEAT = "Which of its seats a shared phone means."
SeatQuery = Annotated[int | None, Query(ge=0, le=3, description=_WHICH_SEAT)]


class _Sitting(BaseModel):
    name: str = Field(description="1 to 24 graphemes.")
    token: str | None = Field(
        None,
        pattern=TOKEN_PATTERN,
        description="A random token of your own, which makes a retry safe. Else you are given one.",
    )


class Joining(_Sitting):
    guest_bot: bool = Field(False, strict=True, description="The seat is a program's.")


class Halting(BaseModel):
    why: Halt


class NewTable(_Sitting):
    others: list[Opponent] = Field(min_length=1, max_length=3)
    rules: RuleSet = "first-wins"
    help: HelpLevel = "facts"
    clock: Clock | None = Field(None, description="Seconds for each move.")
    sharing: list[str] | None = Field(
        None, max_length=3, description="For one phone: a name for each `human` in `others`."
    )
    public: bool = Field(False, strict=True, description="List it among the open tables.")


class Reseating(BaseModel):
    kind: Opponent = Field(description="`human` frees the place.")


class Finding(BaseModel):
    text: str = Field(description="A table's number or link, as it was typed or pasted.")


class Moving(BaseModel):
    token: str = Field(pattern=TOKEN_PATTERN, description="The token that gives up its seats.")


class StandIn(BaseModel):
    seat: SeatNumber


class Reacting(BaseModel):
    says: Reaction


class MoveBody(BaseModel):
    """Exactly one of the four."""

    ask: Question | None = None
    declare: str | None = Field(None, max_length=100, examples=["0b 3b 3w 5g 9w"])
    pass_: bool | None = Field(None, alias="pass", strict=True)
    resign: bool | None = Field(None, strict=True)

    def plain(self) -> Json:
        return self.model_dump(by_alias=True, exclude_none=True)


class NumberedMove(BaseModel):
    number: Whole = Field(description="How many moves came before this one.")
    move: MoveBody
    seat: SeatNumber | None = Field(None, description=_WHICH_SEAT)


class Slot(BaseModel):
    """One position on a note sheet: pencil marks, or a settled tile."""

    model_config = ConfigDict(extra="forbid")

    numbers: list[Annotated[int, Field(strict=True, ge=0, le=9)]] = Field(max_length=10)
    colors: list[Color] = Field(max_length=3)
    tile: TileName | None


class SheetCase(BaseModel):
    """One way that a hand may be, whole or with gaps."""

    model_config = ConfigDict(extra="forbid")

    id: str = Field(pattern=r"^[0-9a-z]{1,12}$")
    row: Row
    cells: dict[Position, Annotated[str, Field(pattern=r"^([0-9]|[0-46-9][bw]|5g)$")]] = Field(
        description="For each position that is filled in, a number (`7`) or a tile (`7b`)."
    )
    struck: bool = Field(strict=True)


class Sheet(BaseModel):
    """Saving a sheet without `cases`, `ticked` or `holders` leaves those as they are."""

    model_config = ConfigDict(extra="forbid")

    rows: dict[Row, Annotated[list[Slot], Field(max_length=5)]]
    crossed: list[Annotated[int, Field(strict=True, ge=0, lt=len(TILES))]] = Field(
        max_length=len(TILES), description="Indexes into the twenty tiles, in their sorted order."
    )
    cases: list[SheetCase] = Field(default=[], max_length=notes.MAX_CASES)
    ticked: list[Annotated[int, Field(strict=True, ge=0, lt=MOVE_LIMIT)]] = Field(
        default=[],
        max_length=MOVE_LIMIT,
        description="The numbers of the moves that are ticked off.",
    )
    holders: dict[TileIndex, Row] = Field(
        default={}, description="Who holds a tile, by the tile's index."
    )

    def plain(self) -> notes.Sheet:
        return cast("notes.Sheet", self.model_dump(mode="json", exclude_unset=True))


class Notes(BaseModel):
    revision: Whole = Field(description="The highest revision wins.")
    sheet: Sheet


class NewNotes(Notes):
    base: Whole | None = Field(
        None, description="The revision that this sheet was made from. Only that one is replaced."
    )


class Hello(BaseModel):
    """A socket's first message. The token travels here, since addresses end up in logs."""

    token: str | None = None


class HintWish(BaseModel):
    kind: Literal["fact", "card"] = "fact"
    sheet: Sheet = Field(Sheet(rows={}, crossed=[]), description="Your marks as they are now.")


class PuzzleHintWish(HintWish):
    tried: list[Annotated[str, Field(max_length=100)]] = Field(
        [], max_length=50, description="Your wrong tries, oldest first."
    )


class PuzzleGuess(BaseModel):
    code: str = Field(max_length=100, examples=["0b 3b 3w 5g 9w"])


class Retry(BaseModel):
    number: Whole = Field(description="The index of the move to make anew.")
    move: MoveBody
