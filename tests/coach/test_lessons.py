import pytest

from ramz import Ask, Declare
from ramz.coach.lessons import LESSONS
from ramz.coach.notes.claims import Claim
from ramz.inference import Knowledge
from tests.coach.positions import deals_of, is_true


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_asks_only_for_what_the_answers_force(name):
    steps = list(LESSONS[name]())
    for step in steps:
        if isinstance(step.task, Claim | Declare):
            deals = deals_of(Knowledge.from_view(step.view))
        if isinstance(step.task, Claim):
            assert all(is_true(step.task, deal) for deal in deals), step.text.en
        if isinstance(step.task, Declare):
            assert {deal[None] for deal in deals} == {step.task.code}
        if isinstance(step.task, Ask):
            assert step.view.turn == 0
            assert step.task.question in step.view.questions
            assert len({deal[None] for deal in deals_of(Knowledge.from_view(step.view), 500)}) > 1
    assert (steps[-1].view.over, steps[-1].view.winners) == (True, [0])
