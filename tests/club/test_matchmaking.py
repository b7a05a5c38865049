from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from ramz.club.matchmaking import FIRST_GAP, GAP_A_SECOND, Conduct, Seeker, pairs
from ramz.tables.chance import Chance

CHANCE = Chance.seeded(1)


def met(seekers, now=0):
    return {"".join(sorted(it.player for it in pair)) for pair in pairs(seekers, now, CHANCE)}


def test_two_newcomers_meet_at_once_and_nobody_meets_themselves():
    assert met([Seeker(1500, 0, "a"), Seeker(1500, 0, "b")]) == {"ab"}
    assert met([Seeker(1500, 0, "a"), Seeker(1500, 1, "a")], 1000) == set()


def test_the_gap_widens_with_the_wait():
    far = [Seeker(1000, 0, "a"), Seeker(2400, 0, "b")]
    assert [met(far, now) for now in (0, 29, 30)] == [set(), set(), {"ab"}]


def test_the_longest_wait_gets_the_nearest_rating():
    seekers = [Seeker(1400, 9, "a"), Seeker(1500, 0, "b"), Seeker(1560, 9, "c")]
    assert met([*seekers, Seeker(1570, 9, "d")], 9) == {"bc", "ad"}


def test_whoever_has_started_less_starts_and_else_whoever_did_not_last_time():
    def starters(one, other):
        seekers = [Seeker(1500, 0, "a", *one), Seeker(1500, 0, "b", *other)]
        return {pairs(seekers, 0, CHANCE)[0][0].player for _ in range(40)}

    assert starters((1, False), (0, True)) == {"b"}
    assert starters((0, False), (0, True)) == {"a"}
    assert starters((0, False), (0, False)) == {"a", "b"}


@given(st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 20)), max_size=30))
def test_each_meets_at_most_one_and_no_two_who_could_meet_are_left(people):
    def may_meet(one, other):
        waited = 40 - one.since - other.since
        return abs(one.rating - other.rating) <= FIRST_GAP + GAP_A_SECOND * waited

    seekers = [Seeker(rating, since, str(at)) for at, (rating, since) in enumerate(people)]
    found = pairs(seekers, 20, CHANCE)
    paired = [seeker for pair in found for seeker in pair]
    assert len(paired) == len(set(paired))
    assert all(may_meet(*pair) for pair in found)
    assert not any(may_meet(*pair) for pair in combinations(set(seekers) - set(paired), 2))


def test_missing_games_costs_more_each_time_and_is_forgiven():
    conduct, pauses = Conduct(), []
    for _ in range(6):
        conduct = conduct.after_miss(100)
        pauses.append(conduct.pause(100))
    assert pauses == [0, 120, 300, 900, 1800, 1800]
    assert conduct.pause(1900) == 0
    assert conduct.after_game().misses(100) == 5
    assert conduct.after_miss(100 + 86400) == Conduct(1, 86500)
