import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ramz.club.events import changes, pairing, views
from ramz.club.events.errors import EventError
from ramz.club.events.event import MOST_ENTRANTS, MOST_ROUNDS, Event, Plan, Spot
from ramz.club.events.standings import points

repeatable = settings(derandomize=True, deadline=None, database=None, max_examples=40)
seeds = st.integers(0, 2**32)


def gathered(people, **plan):
    event = Event("event", "Evening", "organiser", Plan(**plan))
    for number in range(people):
        event = changes.joined(event, f"player {number}", f"Name {number}")
    return event


def played(event, lots):
    """One more round, with results by lot."""
    at = len(event.rounds)
    event = changes.round_started(event, at, lots)
    for number, match in enumerate(event.rounds[at].matches):
        for index, game in enumerate(match.games):
            winners = lots.sample(game.order, lots.choice([0, 1, 1, 1, 2]))
            event = changes.result_entered(event, Spot(at, number, index), winners)
    return event


def churned(event, lots):
    """Someone may arrive, leave or come back."""
    if lots.random() < 0.2:
        event = changes.guest_added(event, "Late", None)
    someone = lots.choice(event.entrants)
    if lots.random() < 0.4 and (someone.withdrawn or len(event.active) > 2):
        event = changes.withdrawn(event, someone.number, not someone.withdrawn)
    return event


def fewest_repeats(people, met):
    if not people:
        return 0
    first, *rest = people
    return min(met[first, it] + fewest_repeats([a for a in rest if a != it], met) for it in rest)


def byes(event):
    return Counter(it for round_ in event.rounds for it in round_.byes)


@settings(repeatable, max_examples=25)
@given(st.integers(2, 14), st.sampled_from(["swiss", "round-robin"]), st.integers(2, 4), seeds)
def test_everyone_who_is_there_is_in_one_place_and_nobody_else(people, kind, size, seed):
    event, lots = gathered(people, pairing=kind, size=size), Random(seed)
    for _ in range(3):
        if changes.obstacle(event := churned(event, lots)):
            break
        event = played(event, lots)
        latest = event.rounds[-1]
        seated = [it for match in latest.matches for it in match.entrants]
        assert sorted([*seated, *latest.byes]) == event.active
        for match in latest.matches:
            swapped = [match.entrants[::-1]] if size == 2 else []
            assert [game.order for game in match.games] == [match.entrants, *swapped]


@repeatable
@given(st.integers(2, 8), seeds)
def test_swiss_shares_the_byes_and_repeats_no_more_than_it_must(people, seed):
    event, lots = gathered(people), Random(seed)
    for _ in range(people + 1):
        before = churned(event, lots)
        event, met, had = played(before, lots), pairing.meetings(before), byes(before)
        latest, there = event.rounds[-1], before.active
        assert len(latest.byes) == len(there) % 2
        due = [it for it in there if had[it] == min(had[other] for other in there)]
        assert set(latest.byes) <= set(due)
        fields = [[it for it in there if it != out] for out in (due if latest.byes else [None])]
        repeats = sum(met[match.entrants] for match in latest.matches)
        assert repeats == min(fewest_repeats(field, met) for field in fields)


def test_a_bye_in_a_round_that_nobody_played_changes_no_points():
    before = played(gathered(5), Random(1))
    cut_short = changes.ended(changes.round_started(before, 1, Random(1)))
    assert cut_short.rounds[1].byes
    assert points(cut_short) == points(before)


def test_swiss_pairs_equals_and_gives_the_bye_to_the_last_but_not_to_a_late_arrival():
    event = changes.round_started(gathered(8), 0, Random(1))
    for number, match in enumerate(event.rounds[0].matches):
        for game in (0, 1):
            event = changes.result_entered(event, Spot(0, number, game), match.entrants[:1])
    scores = points(event := changes.guest_added(event, "Late", None))
    for seed in range(20):
        second = pairing.next_round(event, Random(seed))
        drawn = [[scores[it] for it in match.entrants] for match in second.matches]
        assert drawn == [[2, 2], [2, 2], [0, 0], [0, 0]]
        assert second.byes != (9,)


@pytest.mark.parametrize("people", range(2, 18))
def test_a_round_robin_takes_the_fewest_rounds_and_each_pair_meets_once(people):
    event, lots = gathered(people, pairing="round-robin"), Random(people)
    rounds = people - 1 + people % 2
    for _ in range(rounds):
        assert views.event_view(event, (), "")["planned_rounds"] == rounds
        event = played(event, lots)
    pairs = sorted(tuple(sorted(match.entrants)) for match in event.matches())
    assert pairs == list(combinations(event.active, 2))
    assert changes.obstacle(event) == "all-met"


@repeatable
@given(st.integers(3, 10), seeds)
def test_a_round_robin_is_completed_whoever_comes_and_goes(people, seed):
    event, lots = gathered(people, pairing="round-robin"), Random(seed)
    while not changes.obstacle(event):
        event = played(event, lots)
        event = churned(event, lots) if len(event.rounds) < 5 else event
    met = pairing.meetings(event)
    assert set(met.values()) == {1}
    assert all(met[pair] for pair in combinations(event.active, 2))
    assert len(event.rounds) <= len(event.entrants) + 5


def test_people_are_split_into_threes_and_fours():
    for people in (3, 4, *range(6, MOST_ENTRANTS + 1)):
        fours, threes = pairing.table_sizes(people, 4), pairing.table_sizes(people, 3)
        assert sum(fours) == sum(threes) == people
        assert {*fours, *threes} <= {3, 4}
        assert (len(fours), len(threes)) == (math.ceil(people / 4), people // 3)
    assert [pairing.table_sizes(it, 3) for it in (2, 5)] == [[2], [4]]


@settings(repeatable, max_examples=5)
@given(st.sampled_from(["swiss", "round-robin"]), st.integers(3, 4), st.integers(24, 30), seeds)
def test_a_full_room_of_tables_has_no_repeat_and_no_second_start(kind, size, people, seed):
    event, lots = gathered(people, pairing=kind, size=size), Random(seed)
    for _ in range(3):
        event = played(event, lots)
    assert set(pairing.meetings(event).values()) == {1}
    starts = Counter(match.entrants[0] for match in event.matches())
    # Someone has to start twice only at a table where all have started.
    seen = set()
    for round_ in event.rounds:
        for match in round_.matches:
            assert match.entrants[0] not in seen or seen.issuperset(match.entrants)
        seen.update(match.entrants[0] for match in round_.matches)
    assert max(starts.values()) <= 2


def test_five_at_one_table_take_turns_to_sit_out():
    event, lots = gathered(5, size=4), Random(1)
    for _ in range(5):
        event = played(event, lots)
    assert byes(event) == dict.fromkeys(range(1, 6), 1)


def test_an_event_has_a_largest_size_and_a_last_round():
    with pytest.raises(EventError, match="full"):
        changes.joined(gathered(MOST_ENTRANTS), "one more", "Ali")
    event, lots = gathered(2), Random(1)
    for _ in range(MOST_ROUNDS):
        event = played(event, lots)
    assert changes.obstacle(event) == "last-round"
