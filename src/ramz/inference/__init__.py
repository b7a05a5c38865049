"""Which deals fit what a seat knows, and what each question is worth."""

from typing import TYPE_CHECKING

from ramz.inference.knowledge import Fact, Knowledge
from ramz.inference.marks import Marks, exact_marks, stated_marks
from ramz.lazy import on_first_use

if TYPE_CHECKING:
    from ramz.inference.codes import CodeTable, code_table, possible_answers
    from ramz.inference.ranking import Worth, rank
    from ramz.inference.solution import Candidate, Deals, Marginal, Solution, solve
else:
    __getattr__ = on_first_use(
        __name__,
        {
            "CodeTable": "codes",
            "code_table": "codes",
            "possible_answers": "codes",
            "Worth": "ranking",
            "rank": "ranking",
            "Candidate": "solution",
            "Deals": "solution",
            "Marginal": "solution",
            "Solution": "solution",
            "solve": "solution",
        },
    )

__all__ = [
    "Candidate",
    "CodeTable",
    "Deals",
    "Fact",
    "Knowledge",
    "Marginal",
    "Marks",
    "Solution",
    "Worth",
    "code_table",
    "exact_marks",
    "possible_answers",
    "rank",
    "solve",
    "stated_marks",
]
