"""Guided games, each whole, so that it goes on without a connection."""

from functools import cache
from typing import Literal, cast

from typing_extensions import TypedDict

from ramz.coach import shapes
from ramz.coach.lessons import LESSONS
from ramz.coach.notes.claims import Claim
from ramz.coach.shapes import BestMove, Mark, Words
from ramz.rules import Move
from ramz.tables.help import Help, as_help
from ramz.tables.snapshot import Options, SeatView, options

LessonName = Literal["duel", "center"]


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


@cache
def lesson(name: LessonName) -> Lesson:
    return {
        "steps": [
            {
                "text": shapes.words(text),
                "view": cast("SeatView", view.to_json()),
                "options": options(view),
                "help": as_help(marks, None),
                "move": cast("BestMove", task.to_json()) if isinstance(task, Move) else None,
                "mark": shapes.mark(task) if isinstance(task, Claim) else None,
            }
            for text, view, marks, task in LESSONS[name]()
        ]
    }
