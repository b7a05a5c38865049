"""Points, tie-breaks and ranks. They are worked out anew from the results each time."""

from __future__ import annotations

from collections import Counter, defaultdict

from ramz.club.events.event import Event, Match, Plan
from ramz.club.events.shapes import EventStanding, TieBreak


def tie_breaks(plan: Plan) -> list[TieBreak]:
    if not plan.duels:
        return ["wins", "opponents", "head-to-head"]
    if plan.pairing == "swiss":
        return ["opponents", "beaten", "head-to-head", "wins"]
    return ["head-to-head", "beaten", "wins"]


def points(event: Event) -> dict[int, float]:
    scores = {it.number: 0.0 for it in event.entrants}
    for round_ in event.rounds:
        # Or someone would lead, or reach the podium, by a round that nobody played.
        if any(match.current is None for match in round_.matches):
            for entrant in round_.byes:
                scores[entrant] += event.plan.bye_points
        for match in round_.matches:
            for entrant in match.entrants:
                scores[entrant] += match.points(entrant)
    return scores


def standings(event: Event) -> list[EventStanding]:
    """Best first. Someone who withdrew before being drawn is left out."""
    scores, order = points(event), tie_breaks(event.plan)
    byes = Counter(it for round_ in event.rounds for it in round_.byes)
    matches: defaultdict[int, list[Match]] = defaultdict(list)
    for match in event.matches():
        for entrant in match.entrants:
            matches[entrant].append(match)
    rows: list[EventStanding] = []
    drawn = {*matches, *byes}
    for number in (it.number for it in event.entrants if not it.withdrawn or it.number in drawn):
        games = Counter(
            game.points(number) for match in matches[number] for game in match.games if game.result
        )
        values = _against_others(number, matches[number], scores) | {"wins": games[1]}
        rows.append(
            {
                "rank": 0,
                "entrant": number,
                "points": scores[number],
                # Thirds must not differ by the order in which they were added.
                "tie_breaks": [round(values[it], 2) for it in order],
                "won": games[1],
                "drawn": games[0.5],
                "lost": games[0],
                "byes": byes[number],
            }
        )
    rows.sort(key=_merit, reverse=True)
    for at, row in enumerate(rows):
        tied = at and _merit(row) == _merit(rows[at - 1])
        row["rank"] = rows[at - 1]["rank"] if tied else at + 1
    return rows


def _merit(row: EventStanding) -> list[float]:
    return [row["points"], *row["tie_breaks"]]


def _against_others(
    entrant: int, matches: list[Match], scores: dict[int, float]
) -> dict[str, float]:
    values = {"head-to-head": 0.0, "opponents": 0.0, "beaten": 0.0}
    for match in matches:
        if not any(game.result for game in match.games):
            continue
        theirs = [scores[it] for it in match.entrants if it != entrant]
        strength, won = sum(theirs) / len(theirs), match.points(entrant)
        values["opponents"] += strength
        values["beaten"] += strength * won
        values["head-to-head"] += won * (scores[entrant] in theirs)
    return values
