import random
import re

import numpy as np
import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from ramz import TILES, Code, Deal, Declare, Game, Tile, bots
from ramz.coach import Sheet, card_hint, hint
from ramz.coach.notes.claims import ALL, Claim, colored, numbered
from ramz.coach.reasoning.proofs import Prover, without
from ramz.inference import Knowledge, exact_marks, solve, stated_marks
from tests.coach.positions import all_true, deals_of, heard, hints, is_true
from tests.enumeration import random_questions, worth

SEEDS = st.integers(0, 10**6)
MINE = "0b 0w 1b 2w 7w"
THEIRS = "1w 2b 5g 8b 8w"


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def tiles(text):
    return frozenset(map(Tile.parse, text.split()))


def check_words(found):
    for text in (found.nudge, found.reason):
        assert re.fullmatch(r"[^آ-ی]+[.!]", text.en), text
        assert re.search("[آ-ی]{3}", text.fa), text
        assert not re.search("[a-z{}]", re.sub(r"{seat\d}", "", text.fa)), text


@seeded(6)
@for_any(st.sampled_from([2, 3, 4]), SEEDS, st.integers(4, 7))
def test_each_hint_is_true_of_every_deal_that_fits(players, seed, asked):
    view = random_questions(players, seed, asked)[-1].view(0)
    deals = deals_of(Knowledge.from_view(view), 3000)
    for found in hints(view):
        assert all(all_true(found.claims, deal) for deal in deals), found
        check_words(found)


@seeded(10)
@for_any(st.sampled_from([2, 3, 4]), SEEDS)
def test_a_hint_does_not_change_with_the_tiles_that_the_seat_has_not_seen(players, seed):
    game = random_questions(players, seed, 3)[-1]
    solution = solve(Knowledge.from_view(game.view(0)))
    hands, target = solution.sample(1, np.random.default_rng(seed))
    center = solution.table.code(target[0]) if players > 2 else None
    other = Game.start(Deal(tuple(solution.table.codes(hands[0])), center, game.deal.deck))
    for event in game.moves:
        other = other.play(event.move)
    assert list(hints(other.view(0), most=4)) == list(hints(game.view(0), most=4))
    assert card_hint(other.view(0)) == card_hint(game.view(0))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hints_lead_all_the_way_to_the_code(players):
    game = random_questions(players, 5, 18)[-1]
    sheet, view = Sheet(), game.view(0)
    for found in hints(view):
        sheet = sheet.marked(*found.claims)
    assert [sheet.slot(None, at) for at in range(view.code_length)] == [
        {tile} for tile in game.target(0)
    ]
    assert "Declare it" in hint(view, sheet).nudge.en
    assert (
        "Declare it"
        in hint(view, Sheet({at: it for at, it in sheet.slots.items() if at[0] is None})).nudge.en
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_prover_out_of_work_gives_a_true_proof_without_needless_answers(players):
    prover = Prover(random_questions(players, 5, 18)[-1].view(0), budget=-1)
    holds = Claim(None, 0, prover.whole.slots()[0]).holds(prover.table)
    proof = prover.fewest(None, holds)
    assert prover.forces(proof, None, holds)
    assert not any(prover.forces(without(proof, clue), None, holds) for clue in proof)


@pytest.mark.parametrize(
    ("theirs", "asked", "reason"),
    [
        (THEIRS, "where-8 sum-right", "D and E are 8s, and the right three sum to 21, so C is 5."),
        (
            THEIRS,
            "where-8",
            "Both 8s were named, and the black one always lies left, so D is black 8 "
            "and E is white 8.",
        ),
        (
            THEIRS,
            "where-2",
            "Asked for 2, the answer was B, and you hold the white 2 yourself, so B is black 2.",
        ),
        (THEIRS, "where-9", "Asked for 9, the answer was none, so the code has no 9."),
        (
            THEIRS,
            "where-8 range",
            "E is 8, and the two ends lie 7 apart, "
            "and you hold the black 1 yourself, so A is white 1.",
        ),
        (
            THEIRS,
            "where-2",
            "B is black 2. You hold black 1 and both 0s. The tiles rise from left to right, "
            "so A is white 1.",
        ),
        (
            "1w 3b 4b 6w 9w",
            "where-4 consecutive",
            "C is 4, and B and C rise one by one, so B is 3.",
        ),
        (
            "2b 3b 4w 6w 9w",
            "where-2 same-color",
            "A is black, and A and B share a color, so B is black.",
        ),
        (
            "1w 3w 4w 6w 9w",
            "count-white",
            "Every tile is white, so A is white, B is white, C is white, D is white "
            "and E is white.",
        ),
        (
            "2b 3b 5g 7b 8w",
            "sum-left sum-right sum-all",
            "The left and right sums both count C, and the sum of all counts it once: "
            "10 + 20 − 25 = 5, so C is 5.",
        ),
    ],
)
def test_common_patterns_have_their_own_words(theirs, asked, reason):
    view = heard(MINE, theirs, asked=asked).view(0)
    assert reason in [found.reason.en for found in hints(view)]


def test_a_tile_is_placed_in_a_hand_before_it_is_crossed_out_of_the_center():
    rows = ("2w 3b 4w 5g 6b", "0b 0w 1b 1w 2b", "7w 8b 8w 9b 9w", "3w 4b 5g 6w 7b")
    _, placed, crossed = hints(heard(*rows, asked="where-9").view(0), most=3)
    assert placed.reason.en.startswith("{seat2}'s hand: Both 9s were named")
    assert crossed.reason.en == (
        "Your sheet has both 9s in the players' hands, so the center has no 9."
    )


def test_the_easiest_fact_comes_first_and_the_tables_help_counts_as_written():
    view = heard(MINE, THEIRS, asked="sum-right where-8").view(0)
    known = Knowledge.from_view(view)
    assert hint(view).claims == (Claim(None, None, tiles(MINE)),)
    found = hint(view, help_=stated_marks(known))
    assert (*found.claims, [clue.move for clue in found.clues]) == (
        Claim(None, 2, tiles("5g")),
        [0],
    )
    assert hint(view, help_=exact_marks(solve(known))).kind == "nothing"


def test_a_wrong_declaration_is_a_clue_too():
    game = heard(MINE, "1w 2b 5g 8b 8w", asked="where-8 sum-right where-1")
    game = game.play(Declare("1w 3b 5g 8b 8w"))
    crossed = [
        found
        for found in hints(game.view(0))
        if Tile(3, "b") in found.claims[0].tiles and found.claims[0].at is None
    ]
    assert Code.parse("1w 3b 5g 8b 8w") in [clue.told for clue in crossed[0].clues]


@pytest.mark.parametrize(
    ("sheet", "moves", "cause"),
    [
        (Sheet({(None, 2): tiles("6b")}), [0, 2], "the right three would be 22, not 21"),
        (
            Sheet({(None, 2): tiles("6b"), (None, 3): tiles("8b"), (None, 4): tiles("8w")}),
            [2],
            "You marked C as black 6. D and E are 8s",
        ),
        (Sheet({(None, 3): colored("w")}), [0], "You marked D as white. Both 8s were named"),
        (Sheet({(None, 0): tiles("0b")}), [], "You hold that yourself"),
        (Sheet({(None, 1): numbered(5) & colored("b")}), [], "No tile has both"),
        (Sheet(crossed=tiles("8w")), [0], "You crossed out the white 8"),
        (
            Sheet({(None, 0): tiles("4b"), (None, 1): tiles("3b"), (None, 2): tiles("5g")}),
            [],
            "can't all be right. A is black 4. B is black 3.",
        ),
    ],
)
def test_a_mark_that_contradicts_the_answers_comes_before_any_fact(sheet, moves, cause):
    found = hint(heard(MINE, THEIRS, asked="where-8 sum-right").view(0), sheet)
    assert (found.kind, [clue.move for clue in found.clues]) == ("slip", moves)
    assert cause in found.reason.en
    check_words(found)


@seeded(40)
@for_any(st.sampled_from([2, 3, 4]), SEEDS)
def test_marks_are_faulted_just_when_no_deal_fits_them(players, seed):
    chance, view = random.Random(seed), random_questions(players, seed, 7)[-1].view(0)
    rows = [None] if players == 2 else [None, 1, 2]
    slots = {
        (chance.choice(rows), chance.randrange(4)): numbered(*chance.sample(range(10), 6))
        for _ in range(2)
    }
    sheet = Sheet(slots, frozenset(chance.sample(TILES, 1)))
    deals = deals_of(Knowledge.from_view(view))
    possible = any(all(is_true(mark, deal) for mark in sheet.marks()) for deal in deals)
    assert (hint(view, sheet).kind != "slip") == possible


def test_marks_on_rows_that_the_table_lacks_are_ignored():
    view = random_questions(4, 0, 2)[-1].view(0)
    assert hint(view, Sheet({(0, 1): tiles("5g"), (None, 4): tiles("5g"), (1, 0): ALL})) == hint(
        view
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_suggested_card_is_the_evaluators_and_its_figures_are_right(seed):
    view = random_questions(2, seed, 2)[-1].view(0)
    deals, found = deals_of(Knowledge.from_view(view)), card_hint(view)
    bits, codes_after, _ = worth(deals, found.question)
    assert found.question == bots.evaluate(view)[0].move.question
    most = max(worth(deals, question)[0] for question in view.questions)
    assert ("No card tells more" in found.reason.en) == (most - bits < 0.005)
    assert (
        f"cuts {len({deal[None] for deal in deals})} codes to about {round(codes_after)}."
        in found.reason.en
    )
    check_words(found)


def test_no_card_is_suggested_when_declaring_is_better():
    sure = card_hint(heard(MINE, THEIRS, asked="where-8 sum-right where-2").view(0))
    assert (sure.question, "no more cards" in sure.nudge.en) == (None, True)
    view = heard(MINE, "1w 3b 5g 8b 8w", asked="where-8 sum-right sum-left").view(0)
    even = card_hint(view)
    assert (even.question, "your chance is 50%" in even.nudge.en) == (None, True)
    assert sorted(case.row for case in even.cases) == ["1w 3b 5g 8b 8w", "1w 3w 5g 8b 8w"]
    assert hint(view, help_=exact_marks(solve(view))) == even
