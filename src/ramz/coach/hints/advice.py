"""What a hint says."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ramz.coach.notes.claims import Claim
from ramz.coach.notes.clues import Clue, Row
from ramz.coach.wording.cases import Case
from ramz.rules import Question
from ramz.text import Text


class Hint(NamedTuple):
    """`nudge` says where to look, and `reason` gives it away.

    A `fact` has `claims` to write down, a `slip` the wrong mark, a `card` its `question`.
    """

    kind: Literal["slip", "fact", "card", "nothing"]
    nudge: Text
    reason: Text | None = None
    clues: tuple[Clue, ...] = ()
    claims: tuple[Claim, ...] = ()
    cases: tuple[Case, ...] = ()
    question: Question | None = None
    cases_of: Row = None
