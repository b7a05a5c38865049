"""Which deals fit what a seat knows, and what each question is worth."""

from ramz.inference.codes import CodeTable, code_table, possible_answers
from ramz.inference.knowledge import Fact, Knowledge
from ramz.inference.ranking import Worth, rank
from ramz.inference.solution import Candidate, Deals, Marginal, Solution, solve

__all__ = [
    "Candidate",
    "CodeTable",
    "Deals",
    "Fact",
    "Knowledge",
    "Marginal",
    "Solution",
    "Worth",
    "code_table",
    "possible_answers",
    "rank",
    "solve",
]
