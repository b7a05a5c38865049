"""The questions that puzzles draw on. Any change, even of order, changes every puzzle."""

from ramz.rules import Question

PUZZLE_QUESTIONS = (
    Question.WHERE_0,
    Question.WHERE_1,
    Question.WHERE_2,
    Question.WHERE_3,
    Question.WHERE_4,
    Question.WHERE_5,
    Question.WHERE_6,
    Question.WHERE_7,
    Question.WHERE_8,
    Question.WHERE_9,
    Question.CONSECUTIVE,
    Question.SAME_COLOR,
    Question.COUNT_EVEN,
    Question.COUNT_ODD,
    Question.COUNT_BLACK,
    Question.COUNT_WHITE,
    Question.COUNT_PAIRS,
    Question.SUM_LEFT,
    Question.SUM_MIDDLE,
    Question.SUM_RIGHT,
    Question.SUM_BLACK,
    Question.SUM_WHITE,
    Question.SUM_ALL,
    Question.RANGE,
    Question.C_ABOVE_4,
)
