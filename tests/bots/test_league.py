from collections import Counter
from itertools import combinations, islice

import numpy as np
import pytest

from benchmarks.bots.arena import covered, leagues
from ramz import Resign
from ramz.bots.arena import Played, TableDeal, play_deals, play_league, tally, tally_league
from ramz.bots.arena.ratings import Strengths
from ramz.cli.arena_report import show


def duels(count, deals, winner):
    """A league in which `winner(bot, rival, game)` says who wins."""

    def game(table, number):
        return Played(tuple(bot == winner(*table, number) for bot in table), ([], []), 1)

    played = (
        TableDeal(seed, table, [game(table, 2 * seed), game(table, 2 * seed + 1)])
        for seed in range(deals)
        for table in combinations(range(count), 2)
    )
    return tally_league([f"bot{bot}" for bot in range(count)], played)


def test_a_cell_of_the_cross_table_is_that_pairs_own_match():
    names = ["hard", "medium", "random"]
    league = tally_league(names, play_league(names, range(3, 7)))
    for pair in combinations(range(3), 2):
        two = [names[bot] for bot in pair]
        match = tally(two, play_deals(two, range(3, 7)))
        for bot, (row, column) in zip(match.bots, (pair, pair[::-1]), strict=True):
            cell = league.cross[row][column]
            assert (cell.score, cell.interval) == (bot.score, bot.interval)
    assert (league.games, sum(bot.score for bot in league.bots)) == (24, pytest.approx(1.5))


class Quitter:
    def choose(self, view):
        return Resign()


def test_larger_tables_meet_in_every_order(monkeypatch):
    monkeypatch.setattr("ramz.bots.arena.matches.factory", lambda name: lambda seed: Quitter())
    played = list(play_league(["easy"] * 4, range(2), players=3))
    assert Counter((deal.seed, len(deal.games)) for deal in played) == {(0, 3): 4, (1, 3): 4}
    follows = Counter((deal.table[at - 1], deal.table[at]) for deal in played for at in range(3))
    assert (len(follows), set(follows.values())) == (12, {2})
    assert [it.rating for it in tally_league("abcd", played).ratings] == pytest.approx([1500] * 4)


def test_a_league_of_any_length_starts_at_once():
    played = play_league(["random"] * 3, range(10**15))
    assert [deal.table for deal in islice(played, 3)] == [(0, 1), (0, 2), (1, 2)]


def test_ten_times_the_score_is_400_points():
    ahead, behind = duels(2, 550, lambda bot, rival, game: bot if game % 11 else rival).ratings
    assert (ahead.rating, behind.rating) == pytest.approx((1700, 1300), abs=1)


def test_a_clean_sweep_has_a_finite_rating_and_an_open_interval():
    def winner(bot, rival, game):
        return (bot, rival)[game % 2] if (bot, rival) == (1, 2) else bot

    top, *middle, bottom = duels(4, 10, winner).ratings
    assert [rating.rating for rating in middle] == pytest.approx([1500, 1500])
    assert (top.interval[1], bottom.interval[0]) == (None, None)
    assert 1500 < top.interval[0] < top.rating < 2500
    assert 500 < bottom.rating < bottom.interval[1] < 1500
    assert duels(4, 100, winner).ratings[0].interval[0] > top.interval[0] + 200


def test_the_fit_holds_for_a_long_ladder_of_sweeps():
    count, games = 20, 10**7
    strengths = Strengths([""] * count)
    strengths.add(games * np.arange(count, dtype=float))
    ratings = np.array([it.rating for it in strengths.ratings(2, np.tri(count, dtype=bool))])
    shares = 1 / (1 + 10 ** ((ratings - ratings[:, None]).clip(-9000, 9000) / 400))
    expected = (games + 1 / (count - 1)) * (shares.sum(axis=1) - 0.5)
    assert expected == pytest.approx(games * np.arange(count) + 0.5, abs=0.01)


@pytest.mark.parametrize(("players", "shared"), [(2, False), (2, True), (3, False)])
def test_the_intervals_cover_known_strengths_and_are_no_wider_than_they_need_be(players, shared):
    truth = [0, 100, 300]
    rated = leagues((truth, players, 40 * players, shared), 60)
    assert np.mean([covered(truth, ratings) for ratings in rated]) > 0.9
    values = np.array([[it.rating for it in ratings] for ratings in rated])
    widths = np.array([[np.ptp(it.interval) / 2 for it in ratings] for ratings in rated])
    assert widths.mean() / values.std(axis=0).mean() == pytest.approx(1.96, rel=0.3)


def test_a_wide_cross_table_loses_no_figure(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    show(duels(25, 1, lambda bot, rival, game: bot), "")
    cross = capsys.readouterr().out.partition("in percent")[2].split()
    assert (cross.count("100.0"), cross.count("0.0")) == (300, 300)
