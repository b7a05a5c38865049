import json
import tracemalloc
from itertools import islice

import numpy as np
import pytest

from ramz.bots.arena import Played, TableDeal, play_deals, tally, tally_league
from ramz.bots.arena.matches import play_each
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


def test_the_times_are_those_of_all_the_moves():
    times = np.random.default_rng(0).lognormal(-6, 1, (50, 3))
    bot = tally(["a"], [[Played((True,), (row,), 3)] for row in times.tolist()]).bots[0]
    assert bot.ms_mean == pytest.approx(1000 * times.mean())
    assert bot.ms_p95 == pytest.approx(1000 * np.percentile(times, 95), rel=5e-4)


def test_a_seed_gives_what_it_gave_in_the_first_release():
    names = ["medium", "easy", "random"]
    results = tally(names, play_deals(names, range(7, 12)))
    bot = results.bots[0]
    figures = [results.moves, bot.score, *bot.interval, bot.wins, *bot.wins_interval, bot.turns]
    released = [13.8, 0.52222222, 0.24111217, 0.79063386, 0.73333333, 0.38153386, 0.95179947, 4.6]
    assert figures == pytest.approx(released, abs=1e-8)


@pytest.mark.parametrize("jobs", [1, 2])
def test_deals_are_handed_out_only_as_results_are_taken(jobs):
    def deals():
        for seed in range(500):
            yield ("random", "random"), seed
        raise AssertionError("it read far ahead")

    played = play_each(deals(), "first-wins", jobs)
    taken = [[game.moves for game in deal] for deal in islice(played, 5)]
    played.close()
    in_order = play_deals(["random"] * 2, range(5))
    assert taken == [[game.moves for game in deal] for deal in in_order]


@pytest.mark.parametrize("league", [False, True])
def test_a_tally_keeps_nothing_of_a_deal(league):
    held = []

    def deals():
        for seed in range(1201):
            if seed in (200, 1200):
                held.append(tracemalloc.get_traced_memory()[0])
            games = [Played((seed % 3 == 0, True), ([0.001 + seed / 1e12], [0.002]), 2)]
            yield TableDeal(seed, (0, 1), games) if league else games

    tracemalloc.start()
    try:
        (tally_league if league else tally)(["a", "b"], deals())
    finally:
        tracemalloc.stop()
    assert held[1] - held[0] < 8000, "less than one pointer a deal"


def test_a_league_prints_ratings_and_a_cross_table(arena):
    words = ["mine:Quitter", "hard", "random", "random", "mine:Quitter", "--games", 4]
    report = arena(*words, "--jobs", 1).stdout
    rows = [line.split() for line in report.splitlines()]
    assert [row[4:6] for row in rows if "mine:Quitter" in row][:2] == [["or", "less"]] * 2
    assert ["4", "mine:Quitter", "0.0", "0.0", "0.0", "-", "50.0"] in rows
    league = json.loads(arena(*words, "--json", "--jobs", 2).stdout)
    assert (league["games"], league["players"], league["cross"][0][0]) == (40, 2, None)
    assert [rating["name"] for rating in league["ratings"]] == words[:5]
    assert league["ratings"][0]["interval"][0] is None
    assert ["1", "hard", f"{league['ratings'][1]['rating']:.0f}"] in [row[:3] for row in rows]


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
        (["hard", "easy", "--players", 3], "tables of 3 need 3 bots or more"),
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
