import json

import pytest

from ramz import Ask, Declare, Game, Pass, Resign, bots
from ramz.coach import card_hint, judge, review
from ramz.coach.reviews.judging import NOISE
from ramz.inference import Knowledge, rank, solve
from ramz.rules import MOVE_LIMIT
from tests.coach.positions import deals_of, dealt, heard
from tests.enumeration import random_questions, worth

MINE = "0b 0w 1b 2w 7w"
THEIRS = "1w 2b 5g 8b 8w"
SURE = "where-8 sum-right where-2"


def played(players, seed, level="easy"):
    game = Game.new(players, seed=seed)
    while not game.over:
        game = game.play(bots.choose(level, seed, game.view(game.turn)))
    return game


def test_the_counts_are_the_movers_own():
    game = played(2, 3)
    found, history = review(game), game.history()
    assert json.loads(json.dumps(found)) == found

    def codes(at, seat):
        return len({deal[None] for deal in deals_of(Knowledge.from_view(history[at].view(seat)))})

    for at, move in enumerate(found["moves"]):
        seat = game.moves[at].seat
        assert (move["seat"], move["turn"]) == (seat, at // 2 + 1)
        assert (move["codes_before"], move["codes_after"]) == (codes(at, seat), codes(at + 1, seat))
        assert found["seats"][seat]["codes"][at] == move["codes_before"]


def test_the_center_that_the_end_shows_is_not_counted_as_worked_out():
    game = Game.new(3, seed=1)
    game = game.play(Declare(game.target(0))).play(Pass()).play(Pass())
    first, second, _ = review(game)["seats"]
    assert (first["codes"][-1], second["codes"][-1]) == (1, second["codes"][0])


def test_a_question_is_measured_against_the_best_card():
    view = random_questions(2, 1, 2)[-1].view(0)
    deals = deals_of(Knowledge.from_view(view))
    bits = {question: worth(deals, question)[0] for question in view.questions}
    for question, own in bits.items():
        found, lost = judge(view, Ask(question)), max(bits.values()) - own
        assert (found.bits, found.best_bits) == pytest.approx((own, own + lost))
        assert bits[found.best.question] == pytest.approx(own + lost)
        grade = sum(lost >= bound for bound in (0.005, 0.75, 1.5))
        assert found.verdict == ("best", "good", "inaccuracy", "mistake")[grade]


def test_on_the_games_last_move_only_a_declaration_helps():
    game = dealt(MINE, THEIRS)
    while len(game.moves) < MOVE_LIMIT - 1:
        game = game.play(Declare("0b 0w 1b 1w 9w"))
    earlier, last = game.history()[-3].view(1), game.view(1)
    asked = judge(last, Ask(last.questions[0]))
    assert (asked.verdict, type(asked.best)) == ("inaccuracy", Declare)
    assert "ends with this move" in asked.comment.en
    assert [judge(view, asked.best).verdict for view in (earlier, last)] == ["mistake", "best"]
    assert [card_hint(view).kind for view in (earlier, last)] == ["card", "nothing"]


def test_luck_plays_no_part():
    lucky, unlucky = (
        heard(MINE, theirs, asked="where-8 sum-right") for theirs in (THEIRS, "3b 4b 5g 8b 8w")
    )
    for move in (Declare(THEIRS), Ask(lucky.view(0).questions[0])):
        one, other = (review(game.play(move))["moves"][-1] for game in (lucky, unlucky))
        assert one | {"codes_after": 0} == other | {"codes_after": 0}


@pytest.mark.parametrize("seed", range(6))
def test_an_estimate_within_its_noise_is_never_an_error(seed):
    view = Game.new(4, seed=seed).view(0)
    ranked = rank(solve(Knowledge.from_view(view)), view.questions)
    for each in ranked:
        found = judge(view, Ask(each.question))
        assert not found.exact
        assert bool(found.loss) == (ranked[0].bits - each.bits >= 0.75 + NOISE)


def test_a_gamble_has_its_real_chance():
    view = heard(MINE, "1w 3b 5g 8b 8w", asked="where-8 sum-right where-1").view(0)
    deals = deals_of(Knowledge.from_view(view))
    for code in {deal[None] for deal in deals}:
        found = judge(view, Declare(code))
        assert found.chance == sum(deal[None] == code for deal in deals) / len(deals)
        assert found.verdict == ("gamble" if code.count(code[2]) == 1 else "mistake")


def test_a_long_shot_is_no_mistake_when_the_rival_is_about_to_win():
    game = dealt(THEIRS, MINE, cards="where-8 sum-right where-2")
    wild = Declare("0b 1b 3b 4b 9b")
    assert judge(game.view(0), Declare("0b 1b 3b 5g 9b")).verdict == "mistake"
    for question in SURE.split():
        game = game.play(wild).play(Ask(question))
    assert judge(game.view(0), Declare("0b 1b 3b 5g 9b")).verdict == "gamble"


@pytest.mark.parametrize(
    ("code", "moves", "cause"),
    [
        ("1w 2b 6b 8b 8w", [2], "the sum of the right three was 21"),
        ("0b 2b 5g 8b 8w", [], "own hand"),
        ("1w 3b 5g 8b 8w", [4], "tried already"),
    ],
)
def test_a_declaration_that_contradicts_an_answer_names_it(code, moves, cause):
    game = heard(MINE, THEIRS, asked="where-8 sum-right").play(Declare("1w 3b 5g 8b 8w"))
    found = judge(game.play(Declare(THEIRS)).view(0), Declare(code))
    assert (found.verdict, found.chance) == ("blunder", 0)
    assert [clue.move for clue in found.clues] == moves
    assert cause in found.comment.en


def test_the_turn_on_which_the_code_could_have_been_known_comes_with_its_reasoning():
    game = heard(MINE, THEIRS, asked=f"{SURE} range count-odd").play(Declare(THEIRS))
    found = review(game)
    known = found["seats"][0]["known"]
    assert (known["turn"], known["move"], found["seats"][0]["worst"]) == (4, 6, 6)
    assert (found["moves"][6]["verdict"], found["moves"][6]["best"]) == (
        "blunder",
        {"declare": THEIRS},
    )
    settled = {mark["at"]: mark["tiles"] for step in known["steps"] for mark in step["marks"]}
    assert [settled[at] for at in range(5)] == [[tile] for tile in THEIRS.split()]
    assert all(clue["move"] < 6 for step in known["steps"] for clue in step["clues"])


def test_naming_the_code_as_soon_as_it_is_known_is_no_miss():
    found = review(heard(MINE, THEIRS, asked=SURE).play(Declare(THEIRS)))
    assert (found["seats"][0]["known"], found["moves"][-1]["verdict"]) == (None, "best")


def test_passing_and_resigning():
    game = Game.new(3, seed=1)
    game = game.play(Declare(game.target(0))).play(Resign(), 2).play(Pass())
    _, resigned, passed = review(game)["moves"]
    assert (resigned["verdict"], passed["verdict"]) == ("none", "inaccuracy")
    assert "free try" in passed["comment"]["en"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_hard_bot_never_misses_a_known_code_or_a_better_card(players):
    found = review(played(players, 2, "hard"))
    assert [(seat["known"], seat["worst"]) for seat in found["seats"]] == [(None, None)] * players


@pytest.mark.parametrize("players", [3, 4])
def test_reasoning_about_the_center_ends_at_the_center(players):
    game = random_questions(players, 1, 14)[-1]
    for seat in review(game)["seats"][:2]:
        marks = [
            mark
            for step in seat["known"]["steps"]
            for mark in step["marks"]
            if mark["at"] is not None
        ]
        settled = {mark["at"]: mark["tiles"] for mark in marks if mark["row"] == "target"}
        assert [settled[at] for at in sorted(settled)] == [[str(tile)] for tile in game.deal.center]
