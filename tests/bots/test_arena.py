import json

import pytest

from ramz.bots.arena import Played, play_deals, tally
from tests.cli.running import assert_refused, ramz

OWN_BOTS = """
import os
import ramz, ramz.bots

def seeded(seed):
    print("a bot may print")
    return ramz.bots.create("hard", seed)

class Quitter:
    def choose(self, view):
        return ramz.Resign()

class Passer:
    def choose(self, view):
        return ramz.Pass()

class Crasher:
    def choose(self, view):
        return 1 / 0

class Leaver:
    def choose(self, view):
        os._exit(3)
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    return lambda *words: ramz(tmp_path, "arena", *words)


def test_each_deal_is_played_from_every_seat():
    for deal in play_deals(["hard"] * 3, range(3)):
        # Equal bots play the same game each time, so the win moves round the table.
        assert [sum(game.won[entrant] for game in deal) for entrant in range(3)] == [
            sum(deal[0].won)
        ] * 3


def test_a_point_is_split_among_the_winners_or_everyone():
    outcomes = [(True, False), (True, True), (False, False), (True, False)]
    games = [Played(won, ([0.001], [0.002, 0.002]), 3) for won in outcomes]
    results = tally(["a", "b"], [games[:2], games[2:]])
    a, b = results.bots
    assert (a.score, b.score, a.wins, b.wins) == (0.75, 0.25, 0.75, 0.25)
    assert (results.games, results.no_winner, b.turns, b.ms_mean) == (4, 0.25, 2, 2)
    assert a.interval[0] < 0.5, "two deals prove nothing"


def test_the_interval_is_the_usual_one_for_many_deals():
    deals = [[Played((won, not won), ([], []), 1)] for won in [True] * 600 + [False] * 400]
    assert tally(["a", "b"], deals).bots[0].interval == pytest.approx((0.5695, 0.6302), abs=5e-4)


def test_results_do_not_depend_on_the_number_of_processes(arena):
    def scores(jobs):
        done = arena("mine:seeded", "easy", "--games", 9, "--seed", 5, "--json", "--jobs", jobs)
        results = json.loads(done.stdout)
        assert results["games"] == 10
        return results["moves"], [
            (bot["name"], bot["score"], bot["turns"]) for bot in results["bots"]
        ]

    assert scores(1) == scores(2)


def test_the_report_names_each_bot_and_its_score(arena):
    report = arena("mine:Quitter", "random", "--games", 4, "--jobs", 1).stdout
    assert [line.split()[:2] for line in report.splitlines() if " to " in line][:2] == [
        ["mine:Quitter", "0.0%"],
        ["random", "100.0%"],
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["hard"], "2 to 4 bots"),
        (["hard", "genius"], "'genius' is not a bot"),
        (["hard", "hard", "--games", 0], "--games"),
        (["hard", "hard", "--rules", "mine"], "not a rule set"),
        (["hard", "absent:bot"], "No module named 'absent'"),
        (["hard", "mine:absent"], "absent"),
        (["hard", "mine:Passer"], "'mine:Passer' failed on move 2 of the deal with seed 0"),
        (["hard", "mine:Crasher", "--jobs", 2], "ZeroDivisionError"),
        (["hard", "mine:Leaver", "--jobs", 2], "ended its process"),
    ],
)
def test_a_bad_entry_is_named(arena, words, cause):
    assert_refused(arena(*words), cause)
