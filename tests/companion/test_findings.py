import random
from dataclasses import replace

import pytest

from ramz import Card, Code, MalformedError
from ramz.companion import audit, examine, parse, suspects
from ramz.inference import Fact, possible_answers, solve
from tests.companion.sheets import NEIGHBORS, TWO_RUNS, true_sheet


def possible(sheet, at, *instead):
    entries = (*sheet.entries[:at], *instead, *sheet.entries[at + 1 :])
    return solve(replace(sheet, entries=entries).knowledge()).deals > 0


def by_definition(sheet):
    """Suspects found the slow way: take each entry out, and try each answer in its place."""
    found = []
    for at, entry in enumerate(sheet.entries):
        if possible(sheet, at):
            said = possible_answers(entry.question, len(sheet.hand)) if type(entry) is Fact else ()
            fits = [answer for answer in said if possible(sheet, at, entry._replace(answer=answer))]
            found.append((at, tuple(fits)))
    return found


@pytest.mark.parametrize("players", [2, 3, 4])
def test_suspects_are_the_entries_whose_removal_alone_helps(players):
    counts = []
    for seed in range(24):
        game, sheet = true_sheet(players, seed, cards=4 + seed % 6)
        chance, entries = random.Random(seed), list(sheet.entries)
        for at in chance.sample(range(len(entries)), seed % 4):
            said = entries[at].question.answer(game.target(0) if players > 2 else sheet.hand)
            entries[at] = entries[at]._replace(answer=said)
        entries += [game.target(0)] * (seed % 4 == 0) + entries[:1] * (seed % 3 == 0)
        sheet = replace(sheet, entries=tuple(entries))
        if solve(sheet.knowledge()).deals:
            assert suspects(sheet) == []
        else:
            assert suspects(sheet) == by_definition(sheet)
            counts.append(len(suspects(sheet)))
    assert max(counts) > 1


def test_a_wrong_declaration_can_be_the_suspect():
    sheet = parse(NEIGHBORS + "wrong 0b 3b 3w 4w 9b")
    assert suspects(sheet)[-1] == (4, ())


def test_a_line_written_twice_is_not_cured_by_removing_one():
    once = NEIGHBORS + "Sara where-8 E\n"
    assert suspects(parse(once)) == [(4, ((),))]
    found = examine(parse(once + "Sara where-8 E"))
    assert (found.possible, found.suspects) == (False, [])


def test_each_level_shows_no_more_than_it_promises():
    sheet = parse(NEIGHBORS)
    paper, warned, full = (examine(sheet, show) for show in ("sheet", "warnings", "everything"))
    assert (paper.possible, paper.solution, paper.own_answers["sum-all"]) == (None, None, 25)
    assert warned == replace(paper, possible=True)
    assert full.solution.codes == 1
    assert examine(parse(NEIGHBORS + "count-odd 4"), "sheet") == paper


def test_the_face_up_cards_are_ranked_or_else_all_that_are_left():
    sheet = parse(TWO_RUNS)
    ranking = examine(sheet, cards=[Card("count-pairs"), Card("where-8-9")]).ranking
    assert (ranking[0].question, ranking[0].bits, len(ranking)) == ("where-8", 1, 3)
    left = {worth.question for worth in examine(sheet).ranking}
    assert len(left) == 15
    assert not left & {"where-1", "where-7", "sum-all"}
    assert examine(sheet, cards=None).ranking == []


@pytest.mark.parametrize("cards", [None, (), [Card("sum-all")]])
def test_the_last_code_is_to_be_declared(cards):
    sheet = parse(NEIGHBORS)
    assert examine(sheet, cards=cards).declare == (Code.parse("0b 3b 3w 4w 9b"), 1)
    assert examine(sheet, "warnings", cards=cards).declare is None
    assert examine(parse(TWO_RUNS), cards=cards).declare is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_declaration_that_was_right_shows_once_every_hand_is_revealed(players):
    game, sheet = true_sheet(players, seed=2, cards=0)
    sheet = replace(sheet, entries=(sheet.hand, game.target(0)))
    revealed = {seat: game.deal.hands[seat] for seat in sheet.opponents}
    assert audit(sheet, revealed) == [(1, True)]
    del revealed[1]
    assert audit(sheet, revealed) == []


@pytest.mark.parametrize(
    ("seat", "hand", "cause"),
    [
        (1, "0w 1b 2b 3b 4b", "tile 0w is used 2 times"),
        (1, "1b 2b 3b 4b", "5 tiles, not 4"),
        (2, "0b 1b 2b 3b 4b", "no seat 2"),
    ],
)
def test_revealed_tiles_must_be_possible(seat, hand, cause):
    with pytest.raises(MalformedError, match=cause):
        audit(parse(NEIGHBORS), {seat: Code.parse(hand)})
