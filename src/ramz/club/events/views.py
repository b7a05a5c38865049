"""An event as browsers see it."""

from __future__ import annotations

import math
from collections.abc import Collection

from ramz.club.events import pairing
from ramz.club.events.changes import obstacle
from ramz.club.events.event import MOST_ROUNDS, Entrant, Event, Match
from ramz.club.events.shapes import (
    EventGame,
    EventNext,
    EventPart,
    EventPhase,
    EventRound,
    EventView,
    GameState,
)
from ramz.club.events.standings import standings, tie_breaks

_PODIUM = 3
_FEWEST_SWISS_ROUNDS = 3


def event_view(event: Event, hidden: Collection[int], tag: str) -> EventView:
    """`hidden` has the entrants whose names nobody may see."""
    plan, rows = event.plan, standings(event)
    return {
        "id": event.id,
        "tag": tag,
        "name": event.name,
        "pairing": plan.pairing,
        "size": plan.size,
        "rules": plan.rules,
        "help": plan.help,
        "clock": plan.clock,
        "box": plan.box,
        "phase": _phase(event),
        "planned_rounds": _planned_rounds(event),
        "can_start_round": obstacle(event) is None,
        "bye_points": plan.bye_points,
        "entrants": [
            {
                "number": it.number,
                "name": None if it.number in hidden else it.name,
                "phone": it.player is not None,
                "withdrawn": it.withdrawn,
            }
            for it in event.entrants
        ],
        "round": round_view(event, len(event.rounds) - 1) if event.rounds else None,
        "tie_breaks": tie_breaks(plan),
        "standings": rows,
        "podium": [it for it in rows if event.ended and it["rank"] <= _PODIUM and it["points"]],
    }


def _phase(event: Event) -> EventPhase:
    if event.ended:
        return "ended"
    if not event.rounds:
        return "gathering"
    return "playing" if event.round_open else "between"


def _planned_rounds(event: Event) -> int:
    """The organiser's number, or what the format needs. They may stop sooner or go on."""
    plan, begun, others = event.plan, len(event.rounds), max(1, len(event.active) - 1)
    to_meet_all = math.ceil(others / (plan.size - 1))
    if event.ended:
        return begun
    if plan.rounds:
        wanted = plan.rounds
    elif plan.pairing == "swiss":
        wanted = min(max(_FEWEST_SWISS_ROUNDS, others.bit_length()), others)
    else:
        wanted = begun + pairing.rounds_to_meet(event) if plan.duels else to_meet_all
    return min(max(wanted, begun, 1), MOST_ROUNDS)


def round_view(event: Event, at: int) -> EventRound:
    round_ = event.round(at)
    return {
        "number": at + 1,
        "matches": [
            {
                "number": number,
                "entrants": list(match.entrants),
                "points": [match.points(it) for it in match.entrants],
                "box": match.box,
                "done": match.current is None,
                "games": [_game_view(event, match, index) for index in range(len(match.games))],
            }
            for number, match in enumerate(round_.matches, 1)
        ],
        "byes": list(round_.byes),
    }


def _game_view(event: Event, match: Match, at: int) -> EventGame:
    game = match.games[at]
    result = game.result
    return {
        "order": list(game.order),
        "state": _state(event, match, at),
        "table": None if game.missing else game.table,
        "winners": list(result.winners) if result else None,
        "source": result.source if result else None,
        "absent": list(game.absent),
    }


def _state(event: Event, match: Match, at: int) -> GameState:
    game = match.games[at]
    if game.result:
        return "done"
    if event.ended:
        return "unplayed"
    if game.table and not match.box:
        return "missing" if game.missing else "playing"
    return "box" if at == match.current else "waiting"


def part(event: Event, player: str, tag: str) -> EventPart:
    entrant = event.entrant_of(player)
    return {
        "tag": tag,
        "organiser": player == event.organiser,
        "entrant": entrant.number if entrant else None,
        "next": next_for(event, entrant) if entrant else None,
    }


def next_for(event: Event, entrant: Entrant) -> EventNext:
    number, latest = entrant.number, event.rounds[-1] if event.rounds else None
    idle: EventNext = {
        "kind": "wait",
        "round": len(event.rounds),
        "match": None,
        "game": None,
        "table": None,
        "others": [],
        "starts": False,
    }
    if event.ended:
        return idle | {"kind": "ended"}
    for match_number, match in enumerate(latest.matches if latest else (), 1):
        if number not in match.entrants or (at := match.current) is None:
            continue
        game, state = match.games[at], _state(event, match, at)
        if number in game.present:
            return idle | {
                "kind": "table" if state == "playing" else "missing" if state != "box" else "box",
                "match": match_number,
                "game": at + 1,
                "table": game.table if state == "playing" else None,
                "others": [it for it in game.present if it != number],
                "starts": game.present[0] == number,
            }
    if entrant.withdrawn:
        return idle | {"kind": "withdrawn"}
    return idle | {"kind": "bye"} if latest and number in latest.byes else idle
