from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ramz import QUESTIONS, TILES, Code
from ramz.inference import Knowledge, exact_marks, solve, stated_marks
from tests.enumeration import all_deals, random_questions
from tests.inference.positions import position


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_exact_marks_hold_just_what_some_deal_holds(players, seed):
    knowledge = position(players, 2, 2000, seed)
    deals, marks = list(all_deals(knowledge)), exact_marks(solve(knowledge))
    assert set(marks.rows) == ({None} if players == 2 else {None, *knowledge.opponents})
    for seat, row in marks.rows.items():
        assert list(row) == [set(slot) for slot in zip(*(d[seat] for d in deals), strict=True)]
    most = Counter()
    for deal in deals:
        most |= Counter(deal[None])
    assert Counter(marks.crossed) == Counter(TILES) - most


@pytest.mark.parametrize("players", [2, 3, 4])
def test_stated_marks_are_true_and_each_comes_from_one_answer(players):
    for seed in range(150):
        game = random_questions(players, seed, 9)[-1]
        knowledge, hands = Knowledge.from_view(game.view(0)), game.deal.hands
        marks, target = stated_marks(knowledge), game.deal.center or hands[1]
        singles = [stated_marks(replace(knowledge, facts=(fact,))) for fact in knowledge.facts]
        for seat, row in marks.rows.items():
            for at, tile in enumerate(target if seat is None else hands[seat]):
                assert tile in row[at]
                assert row[at] == frozenset.intersection(*(it.rows[seat][at] for it in singles))
        assert Counter(knowledge.hand) <= Counter(marks.crossed) <= Counter(TILES) - Counter(target)
        assert set(marks.crossed) == {tile for it in singles for tile in it.crossed}


def test_stated_marks_leave_the_thinking_to_the_player():
    facts = [(1, "where-8", ["D"]), (1, "where-1", ["A", "B"]), (1, "where-6", [])]
    hand = Code.parse("0b 3w 4b 8b 9w")
    marks = stated_marks(Knowledge(2, 0, hand, [*facts, (1, "sum-all", 23)]))
    row = [sorted(map(str, slot)) if len(slot) < 19 else None for slot in marks.rows[None]]
    assert row == [["1b"], ["1w"], None, ["8w"], None]
    assert " ".join(map(str, marks.crossed)) == "0b 3w 4b 6b 6w 8b 9w"


@pytest.mark.parametrize(
    ("question", "answer", "slots", "crossed"),
    [
        ("where-1", ["B"], {1: "1w"}, ""),
        ("where-2", ["B"], {1: "2b 2w"}, ""),
        ("where-5", ["C"], {2: "5g"}, "5g"),
        ("range", 9, {0: "0b 0w", 4: "9b"}, ""),
        ("c-above-4", True, {2: "5g 6b 6w 7b 7w 8w 9b"}, ""),
        ("count-odd", 5, "1w 3b 5g 7b 7w 9b", "0b 0w 2b 2w 4w 6b 6w 8w"),
        ("count-even", 0, "1w 3b 5g 7b 7w 9b", "0b 0w 2b 2w 4w 6b 6w 8w"),
        ("count-odd", 0, "0b 0w 2b 2w 4w 6b 6w 8w", "1w 3b 5g 5g 7b 7w 9b"),
        ("count-black", 0, "0w 1w 2w 4w 5g 6w 7w 8w", "0b 2b 3b 6b 7b 9b"),
        ("count-white", 5, "0w 1w 2w 4w 6w 7w 8w", "0b 2b 3b 5g 5g 6b 7b 9b"),
        ("sum-black", 0, "0b 0w 1w 2w 4w 5g 6w 7w 8w", "2b 3b 6b 7b 9b"),
        ("same-color", ["ABCDE"], "0b 0w 1w 2b 2w 3b 4w 6b 6w 7b 7w 8w 9b", "5g 5g"),
        ("count-odd", 4, {}, ""),
        ("sum-left", 6, {}, ""),
    ],
)
def test_what_one_answer_states_beside_ones_own_tiles(question, answer, slots, crossed):
    hand = Code.parse("1b 3w 4b 8b 9w")
    marks = stated_marks(Knowledge(2, 0, hand, [(1, question, answer)]))
    row = {at: slot for at, slot in enumerate(marks.rows[None]) if slot != set(TILES)}
    written = {at: " ".join(map(str, sorted(slot))) for at, slot in row.items()}
    assert written == (dict.fromkeys(range(5), slots) if isinstance(slots, str) else slots)
    assert [str(tile) for tile in marks.crossed if tile not in hand] == crossed.split()


def test_a_tile_that_must_be_the_other_color_is_crossed_off_the_center():
    marks = stated_marks(Knowledge(3, 0, Code.parse("1b 3w 4b 8b 9w"), [(2, "where-1", ["B"])]))
    assert " ".join(map(str, marks.crossed)) == "1b 1w 3w 4b 8b 9w"


# Shuffled tiles seldom give a hand of one color or parity, and those say the most.
LEANINGS = [lambda _: 0, lambda tile: tile.number % 2, lambda tile: tile.color]


@given(st.permutations(TILES), st.sampled_from(LEANINGS), st.booleans(), st.integers(2, 4))
def test_stated_marks_are_never_wrong(tiles, leaning, backwards, players):
    tiles, length = sorted(tiles, key=leaning, reverse=backwards), 4 if players == 4 else 5
    first, own, *rest = (Code(tiles[at : at + length]) for at in range(0, 20, length))
    hands = dict(enumerate([own, first, *rest][:players]))
    facts = [(s, q, q.answer(hands[s])) for s in range(1, players) for q in QUESTIONS]
    marks = stated_marks(Knowledge(players, 0, own, facts))
    hands[None] = first if players == 2 else rest[-1]
    for seat, row in marks.rows.items():
        assert all(tile in slot for tile, slot in zip(hands[seat], row, strict=True))
    assert Counter(marks.crossed) <= Counter(TILES) - Counter(hands[None])
