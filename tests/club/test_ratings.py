import math

import pytest

from benchmarks.people.ratings import simulate
from ramz.club.ratings import FIRST_DEVIATION, Rating, after_duel, after_rest

YEAR = 365 * 86400
KNOWN = Rating(1500, 55)


def gain(score, starter=KNOWN, second=KNOWN):
    return after_duel(starter, second, score)[0].value - starter.value


def test_a_starter_who_wins_two_in_three_against_an_equal_stands_still():
    assert gain(1) > 0 > gain(0.5) > gain(0)
    assert 2 * gain(1) + gain(0) == pytest.approx(0, abs=0.05)


def test_400_points_are_odds_of_ten_to_one():
    stronger = Rating(1900 - 400 * math.log10(2), 55)
    assert -gain(0, stronger) / gain(1, stronger) == pytest.approx(10, rel=0.01)


def test_an_unsure_rating_moves_more_than_its_rivals():
    new, known = after_duel(Rating(), KNOWN, 1)
    assert new.value - 1500 > 5 * (1500 - known.value) > 0
    assert new.deviation < FIRST_DEVIATION


def test_rest_keeps_a_rating_and_makes_it_provisional_again():
    assert after_rest(KNOWN, -5) == KNOWN
    assert [after_rest(KNOWN, it * YEAR).provisional for it in (0, 0.5, 1)] == [False, False, True]
    assert after_rest(KNOWN, 50 * YEAR) == Rating()


def test_ratings_find_known_strengths_and_need_the_allowance_when_starts_are_uneven():
    fair, blind = (simulate(60, 60, "lopsided", allowed_odds=odds) for odds in (2, 1))
    assert fair.correlation > 0.93
    assert fair.error < 70 < blind.error
    assert (fair.settled, fair.covered > 0.8) == (1, True)
    assert abs(fair.starters_bonus) < 40 < 100 < blind.starters_bonus
