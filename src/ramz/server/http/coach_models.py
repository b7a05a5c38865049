"""What the coach's requests and replies carry."""

from typing import Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from ramz.coach.puzzles import Level
from ramz.coach.reviews.reviewing import Review
from ramz.coach.shapes import BestMove, Mark, Pointer, Words
from ramz.server.http.bodies import MoveBody, Sheet, Whole
from ramz.tables.help import Help
from ramz.tables.snapshot import Options, SeatView, SeenMove


class HintWish(BaseModel):
    kind: Literal["fact", "card"] = "fact"
    sheet: Sheet = Field(Sheet(rows={}, crossed=[]), description="Your marks as they are now.")


class PuzzleGuess(BaseModel):
    code: str = Field(max_length=100, examples=["0b 3b 3w 5g 9w"])


class Retry(BaseModel):
    number: Whole = Field(description="The index of the move to make anew.")
    move: MoveBody


class ShownPuzzle(TypedDict):
    """`seed` is a date for a daily puzzle. `today` is the server's date."""

    level: Level
    seed: str
    today: str
    view: SeatView
    help: Help | None


class GuessResult(TypedDict):
    """`clues` are the fewest answers that rule out a wrong guess. With none, your own tiles do."""

    correct: bool
    clues: list[Pointer]


class LessonStep(TypedDict):
    """What to show, and the `move` to make or the `mark` to write before the next step."""

    text: Words
    view: SeatView
    options: Options | None
    help: Help
    move: BestMove | None
    mark: Mark | None


class Lesson(TypedDict):
    steps: list[LessonStep]


class Frame(TypedDict):
    """A position, without its moves: what each seat could tell, and what the mover could do."""

    view: SeatView
    helps: list[Help]
    options: Options | None


class Reviewer(TypedDict):
    name: str | None
    bot: str | None
    seat: int


class ShownReview(TypedDict):
    """`review` is null, and `frames` empty, until `done` reaches `total`. Ask again until then.

    `frames` has the start and the position after each move. `you` is your seat, if you played.
    """

    done: int
    total: int
    players: list[Reviewer]
    you: int | None
    hands: list[str]
    moves: list[SeenMove]
    frames: list[Frame]
    review: Review | None


class StoredReview(TypedDict):
    review: str
