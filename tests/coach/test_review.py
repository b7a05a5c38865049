import json

import pytest

from ramz import Ask, Declare, Game, Pass, Resign, bots
from ramz.coach import card_hint, judge, review
from ramz.coach.choices import reasons
from ramz.coach.reviews.judging import BLUNDER, INACCURACY, MISTAKE
from ramz.inference import Knowledge, solve
from ramz.rules import MOVE_LIMIT, Lineup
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


@pytest.mark.parametrize(("players", "asked"), [(2, 2), (2, 5), (3, 4), (4, 3)])
def test_a_question_is_graded_by_the_chance_that_it_loses_beyond_the_noise(players, asked):
    game = random_questions(players, 1, asked)[-1]
    view = game.view(game.turn)
    rated = bots.evaluate(view)
    for each in [it for it in rated if isinstance(it.move, Ask)][::3]:
        found = judge(view, each.move)
        lost = max(0, rated[0].chance - each.chance - 2 * each.noise)
        assert (found.best, found.win_chance) == (rated[0].move, each.chance)
        assert found.win_chance_lost == pytest.approx(lost)
        errors = [None, "inaccuracy", "mistake", "blunder"]
        grade = sum(lost >= bound for bound in (INACCURACY, MISTAKE, BLUNDER))
        assert (found.verdict if found.loss else None) == errors[grade]


def test_a_question_keeps_its_bits():
    view = random_questions(2, 1, 2)[-1].view(0)
    deals = deals_of(Knowledge.from_view(view))
    bits = {question: worth(deals, question)[0] for question in view.questions}
    found = judge(view, Ask(view.questions[0]))
    expected = bits[view.questions[0]], max(bits.values())
    assert (found.bits, found.best_bits) == pytest.approx(expected)


def test_expert_is_blamed_no_more_than_hard():
    lost = {"expert": 0, "hard": 0}
    for seed in range(8):
        levels, game = ("expert", "hard")[:: 1 - seed % 2 * 2], Game.new(2, seed=seed)
        while not game.over:
            view, level = game.view(game.turn), levels[game.turn]
            move = bots.choose(level, seed, view)
            lost[level] += judge(view, move).loss
            game = game.play(move)
    assert lost["expert"] < lost["hard"]


def test_on_the_games_last_move_only_a_declaration_helps():
    game = dealt(MINE, THEIRS)
    while len(game.moves) < MOVE_LIMIT - 1:
        game = game.play(Declare("0b 0w 1b 1w 9w"))
    last = game.view(1)
    asked = judge(last, Ask(last.questions[0]))
    assert (asked.verdict, type(asked.best)) == ("inaccuracy", Declare)
    assert "ends with this move" in asked.comment.en
    assert (judge(last, asked.best).verdict, card_hint(last).kind) == ("best", "nothing")


def test_luck_plays_no_part():
    lucky, unlucky = (
        heard(MINE, theirs, asked="where-8 sum-right") for theirs in (THEIRS, "3b 4b 5g 8b 8w")
    )
    for move in (Declare(THEIRS), Ask(lucky.view(0).questions[0])):
        one, other = (review(game.play(move))["moves"][-1] for game in (lucky, unlucky))
        assert one | {"codes_after": 0} == other | {"codes_after": 0}


def test_a_gamble_has_its_real_chance():
    view = heard(MINE, "1w 3b 5g 8b 8w", asked="where-8 sum-right where-1").view(0)
    deals = deals_of(Knowledge.from_view(view))
    for code in {deal[None] for deal in deals}:
        found = judge(view, Declare(code))
        assert found.chance == sum(deal[None] == code for deal in deals) / len(deals)


def test_a_long_shot_is_told_whether_the_rival_was_close():
    asked = f"{SURE} sum-left sum-black"
    game = dealt(THEIRS, MINE, cards=asked)
    wild, shot = Declare("0b 1b 3b 4b 9b"), Declare("0b 1b 3b 5g 9b")
    early = judge(game.view(0), shot)
    assert early.loss
    assert "No rival seemed close" in early.comment.en
    for question in asked.split():
        game = game.play(wild).play(Ask(question))
    assert "was about to finish" in judge(game.view(0), shot).comment.en


def test_a_rivals_wrong_guesses_bring_it_closer():
    game = heard(MINE, "1w 3b 5g 8b 8w", asked="where-8 sum-right where-1")

    def danger(game):
        return reasons.danger(game.view(1), solve(game.view(1)))

    assert danger(game) is None
    misses = [code for code, _ in solve(game.view(0)).candidates() if code != game.target(0)]
    assert len(misses) > 2
    game = game.play(Declare(misses[0]))
    assert danger(game) is not None
    for code in misses[1:]:
        game = game.play(Declare("0b 0w 1b 1w 9w")).play(Declare(code))
    assert "about to finish" in danger(game).en


def test_nobody_is_blamed_for_the_clock_or_a_stand_in():
    game = heard(MINE, THEIRS, asked=f"{SURE} range count-odd sum-all").play(Declare(THEIRS))
    alone = review(game)["seats"][0]
    found = review(game, Lineup(timed_out=(6,), stood_in=(8,), unsearched=(1,)))
    assert [(it["made_by"], it["verdict"], bool(it["loss"])) for it in found["moves"][6:11:2]] == [
        ("clock", "none", False),
        ("stand-in", "none", False),
        (None, "blunder", True),
    ]
    mine = found["seats"][0]
    assert (mine["worst"], mine["known"]["move"], mine["known"]["turn"]) == (10, 10, 6)
    assert mine["accuracy"] > alone["accuracy"]
    assert "without its search" in found["moves"][1]["comment"]["en"]


def test_the_deciding_moment_is_the_losers_error_or_else_the_winners_breakthrough():
    game = heard(MINE, THEIRS, asked=SURE)
    assert review(game)["deciding"] is None
    won = game.play(Declare(THEIRS))
    moment = review(won, Lineup(timed_out=(1, 3, 5)))["deciding"]
    assert (moment["move"], "only one code left" in moment["comment"]["en"]) == (4, True)
    found = review(won)
    costliest = max((1, 3, 5), key=lambda at: found["moves"][at]["win_chance_lost"])
    assert (found["deciding"]["move"], found["seats"][1]["accuracy"]) == (costliest, 0)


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
def test_the_hard_bot_never_misses_a_known_code(players):
    found = review(played(players, 2, "hard"))
    assert [seat["known"] for seat in found["seats"]] == [None] * players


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
