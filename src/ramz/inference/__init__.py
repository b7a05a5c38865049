"""Which deals fit what a seat knows, and what each question is worth."""

from ramz.inference.codes import CodeTable, code_table, possible_answers
from ramz.inference.knowledge import Fact, Knowledge
from ramz.inference.marks import Marks, exact_marks, stated_marks
from ramz.inference.ranking import Worth, rank
from ramz.inference.solution import Candidate, Deals, Marginal, Solution, solve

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
