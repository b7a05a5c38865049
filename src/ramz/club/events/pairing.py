"""Who meets whom in the next round, and who starts."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, permutations
from random import Random

from ramz.club.events.event import Event, Fixture, Group, Match, Round
from ramz.club.events.standings import points

# Entrants are numbered from 1, so this can be the opponent of whoever sits out.
_BYE = 0
# Each of these outweighs any sum of those below it.
_EARLIER_BYE, _REPEAT, _MISSED_ROUND, _GAP = 10**21, 10**16, 10**13, 10**5
_LOTS = 100
# At a larger table, a repeat weighs as much as this many squared half points between two people.
_REPEAT_AT_A_TABLE = 10_000
_SWAPS_A_PERSON, _FEWEST_SWAPS = 40, 3000

Meetings = Counter[tuple[int, int]]


def next_round(event: Event, lots: Random) -> Round:
    """The leaders' match comes first."""
    people, scores, met = event.active, points(event), meetings(event)
    if not event.plan.duels:
        groups = _tables(event, scores, met, lots)
    elif event.plan.pairing == "swiss":
        groups = _swiss(event, scores, met, lots)
    else:
        groups = _round_robin(people, met, len(event.rounds))
    groups.sort(key=lambda group: (-sum(scores[it] for it in group) / len(group), min(group)))
    owed = _starts_owed(event)
    matches = []
    for group in groups:
        order = tuple(sorted(group, key=lambda it: (-owed.get(it, 0), lots.random())))
        orders = (order, order[::-1]) if event.plan.duels else (order,)
        box = event.plan.box or any(event.entrant(it).player is None for it in group)
        matches.append(Match(tuple(map(Fixture, orders)), box))
    seated = {it for group in groups for it in group}
    return Round(tuple(matches), tuple(it for it in people if it not in seated))


def meetings(event: Event) -> Meetings:
    """How often each two have been drawn together, under both orders of the pair."""
    return Counter(pair for match in event.matches() for pair in permutations(match.entrants, 2))


def rounds_to_meet(event: Event) -> int:
    """The fewest further rounds of matches in which everyone could meet everyone."""
    people, met = event.active, meetings(event)
    left = [sum(not met[a, b] for b in people if b != a) for a in people]
    return max(*left, math.ceil(sum(left) / 2 / (len(people) // 2))) if any(left) else 0


def table_sizes(people: int, size: int) -> list[int]:
    """Tables of three and four, with as many of `size` as can be. Of five, one sits out."""
    splits = [
        [4] * fours + [3] * ((people - 4 * fours) // 3)
        for fours in range(people // 4 + 1)
        if (people - 4 * fours) % 3 == 0
    ]
    return max(splits, key=lambda it: it.count(size), default=[min(people, 4)])


def _swiss(event: Event, scores: Mapping[int, float], met: Meetings, lots: Random) -> list[Group]:
    people = event.active
    halves = {it: round(2 * scores[it]) for it in people}
    costs = {
        (a, b): met[a, b] * _REPEAT + (halves[a] - halves[b]) ** 2 * _GAP + lots.randrange(_LOTS)
        for a, b in combinations(people, 2)
    }
    if len(people) % 2:
        costs |= {(_BYE, it): cost for it, cost in _bye_costs(event, scores, lots).items()}
    most = max(costs.values()) + 1
    pairs = best_matching({pair: most - cost for pair, cost in costs.items()})
    return [pair for pair in pairs if _BYE not in pair]


def _bye_costs(event: Event, scores: Mapping[int, float], lots: Random) -> dict[int, int]:
    """It goes to the lowest of those with the fewest byes, and not to one who has just come."""
    byes = Counter(it for round_ in event.rounds for it in round_.byes)
    played = Counter(it for match in event.matches() for it in match.entrants)
    return {
        it: byes[it] * _EARLIER_BYE
        + (len(event.rounds) - played[it] - byes[it]) * _MISSED_ROUND
        + round(2 * scores[it]) ** 2 * _GAP
        + lots.randrange(_LOTS)
        for it in event.active
    }


def _round_robin(people: Sequence[int], met: Meetings, number: int) -> list[Group]:
    """The circle method, unless people came or went: then those with most left to play go first."""
    unmet = [pair for pair in combinations(people, 2) if not met[pair]]
    left = Counter(it for pair in unmet for it in pair)
    circle = _circle(people, number)
    return best_matching(
        {(a, b): (left[a] + left[b]) * len(people) + ((a, b) in circle) for a, b in unmet}
    )


def _circle(people: Sequence[int], number: int) -> set[tuple[int, int]]:
    fixed, *ring = [_BYE, *people] if len(people) % 2 else people
    turn = number % len(ring)
    line = [fixed, *ring[turn:], *ring[:turn]]
    return {(min(pair), max(pair)) for pair in zip(line, reversed(line), strict=True)}


def best_matching(weights: Mapping[tuple[int, int], int]) -> list[Group]:
    """As many pairs as can be made, and of such sets the heaviest."""
    # Most servers never hold an event, and needn't load this.
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(a, b, weight) for (a, b), weight in weights.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(tuple(sorted(pair)) for pair in pairs)


def _tables(event: Event, scores: Mapping[int, float], met: Meetings, lots: Random) -> list[Group]:
    """No matching finds groups, so people swap tables for as long as that does no harm."""
    people = event.active
    sizes = table_sizes(len(people), event.plan.size)
    if sum(sizes) < len(people):
        costs = _bye_costs(event, scores, lots)
        people.remove(min(people, key=costs.__getitem__))
    swiss = event.plan.pairing == "swiss"
    level = {it: round(2 * scores[it]) if swiss else 0 for it in people}
    people.sort(key=lambda it: (-level[it], lots.random()))
    line = iter(people)
    tables = [[next(line) for _ in range(size)] for size in sizes]

    def cost(person: int, others: Sequence[int]) -> int:
        return sum(
            met.get((person, it), 0) ** 2 * _REPEAT_AT_A_TABLE + (level[person] - level[it]) ** 2
            for it in others
        )

    swaps = max(_FEWEST_SWAPS, _SWAPS_A_PERSON * len(people)) if len(tables) > 1 else 0
    for _ in range(swaps):
        here, there = lots.sample(tables, 2)
        a, b = here.pop(lots.randrange(len(here))), there.pop(lots.randrange(len(there)))
        if cost(b, here) + cost(a, there) <= cost(a, here) + cost(b, there):
            a, b = b, a
        here.append(a)
        there.append(b)
    return [tuple(table) for table in tables]


def _starts_owed(event: Event) -> Counter[int]:
    """In twelfths of a start: each one's fair share so far, less the starts they have had."""
    owed: Counter[int] = Counter()
    for match in event.matches():
        owed.update(dict.fromkeys(match.entrants, 12 // len(match.entrants)))
        owed[match.entrants[0]] -= 12
    return owed
