"""Published positions as sheets. `sheets.py` credits each one."""

from dataclasses import replace

import pytest

from ramz import QUESTIONS, Code, Question
from ramz.companion import Sheet, audit, examine, parse
from ramz.inference import Fact, possible_answers
from ramz.rules import spell
from tests.companion import sheets
from tests.companion.sheets import true_sheet


def candidates(text):
    return {str(code): deals for code, deals in examine(parse(text)).solution.candidates()}


def test_two_runs_are_not_one():
    assert candidates(sheets.TWO_RUNS) == {"1w 3b 5g 6b 6w": 1, "1w 5g 6b 6w 8b": 1}
    assert not examine(parse(sheets.TWO_RUNS.replace("AB CD", "ABCD"))).possible


@pytest.mark.parametrize("hand", ["0b 1b 2b 3b 4b", "0b 1b 2b 3b"])
@pytest.mark.parametrize("question", QUESTIONS)
def test_every_answer_that_a_code_can_give_is_accepted(question, hand):
    length = len(hand.split())
    answers = possible_answers(question, length)
    lines = [f"Sara {question} {spell(answer)}" for answer in answers]
    sheet = parse("\n".join([f"players {2 if length == 5 else 4}", f"me {hand}", *lines]))
    assert tuple(fact.answer for fact in sheet.entries) == answers


def test_two_sums():
    assert list(candidates(sheets.TWO_SUMS).values()) == [1] * 10


def test_a_code_with_one_five_is_twice_as_likely():
    assert candidates(sheets.ONE_FIVE) == {
        "0b 5g 6w 8w 9b": 2,
        "0w 5g 6w 8w 9b": 2,
        "0b 1b 6w 8w 9b": 1,
        "0w 1b 6w 8w 9b": 1,
    }


def test_a_neighbor_answer_rules_out_the_links_that_it_does_not_list():
    assert candidates(sheets.NEIGHBORS) == {"0b 3b 3w 4w 9b": 1}


@pytest.mark.parametrize("question", [Question.CONSECUTIVE, Question.SAME_COLOR, Question.WHERE_4])
def test_the_answers_to_a_question_share_the_codes_out_with_no_overlap(question):
    blank = Sheet(2, Code.parse("0w 2w 7b 8b 8w"), ("",))
    heard = [(Fact(1, question, answer),) for answer in possible_answers(question, 5)]
    solutions = [examine(replace(blank, entries=facts), cards=None).solution for facts in heard]
    assert sum(solution.codes for solution in solutions if solution) == 2_288


def test_three_hands_together_narrow_the_center():
    found = candidates(sheets.THREE_HANDS)
    assert (len(found), sum(found.values())) == (47, 2_880)


def test_a_slip_that_still_fits_shows_once_the_tiles_do():
    assert set(candidates(sheets.HIDDEN_SLIP)) == {
        "0w 1w 3b 4b 7b",
        "0w 1w 3b 4b 8b",
        "0w 1w 3b 4b 9b",
        "1b 2b 2w 4w 6w",
        "1b 2b 2w 4w 8w",
    }
    assert audit(parse(sheets.HIDDEN_SLIP), {1: Code.parse("1b 1w 2w 5g 6w")}) == [(1, ("BC",))]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_revealed_tiles_show_a_slip_on_any_card(players):
    game, sheet = true_sheet(players, seed=1, cards=21)
    revealed = {seat: game.deal.hands[seat] for seat in sheet.opponents}
    assert audit(sheet, revealed) == []
    for at, fact in enumerate(sheet.entries):
        slip = next(a for a in possible_answers(fact.question, len(sheet.hand)) if a != fact.answer)
        entries = (*sheet.entries[:at], fact._replace(answer=slip), *sheet.entries[at + 1 :])
        assert audit(replace(sheet, entries=entries), revealed) == [(at, fact.answer)]
