"""What people do at an event. Each gives the next event, or an equal one if it is done already."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from dataclasses import replace
from itertools import count
from random import Random

from ramz.club.events import pairing
from ramz.club.events.errors import EventError
from ramz.club.events.event import MOST_ENTRANTS, MOST_ROUNDS, Entrant, Event, Group, Spot
from ramz.tables import seating
from ramz.tables.chance import Chance
from ramz.tables.table import Player, Table

# Arabic keyboards' letters, and joiners, which can't be told apart on a screen.
_LOOKALIKES = str.maketrans({"\u064a": "\u06cc", "\u0643": "\u06a9", "\u200c": "", "\u200d": ""})


def check_organiser(event: Event, player: str) -> None:
    if player != event.organiser:
        raise EventError("not-organiser")


def joined(event: Event, player: str, name: str) -> Event:
    return event if event.entrant_of(player) else _entered(event, name, player, None)


def guest_added(event: Event, name: str, key: str | None) -> Event:
    """Add someone with no phone."""
    if key and any(it.key == key for it in event.entrants):
        return event
    return _entered(event, name, None, key)


def _entered(event: Event, name: str, player: str | None, key: str | None) -> Event:
    _check_running(event)
    if len(event.entrants) >= MOST_ENTRANTS:
        raise EventError("event-full")
    number = len(event.entrants) + 1
    return event.with_entrant(Entrant(number, _distinct(event, number, name), player, key=key))


def renamed(event: Event, number: int, name: str) -> Event:
    entrant = event.entrant(number)
    return event.with_entrant(entrant._replace(name=_distinct(event, number, name)))


def _distinct(event: Event, number: int, name: str) -> str:
    taken = {_look(it.name) for it in event.entrants if it.name and it.number != number}
    names = (name if nth == 1 else f"{name} ({nth})" for nth in count(1))
    return next(it for it in names if _look(it) not in taken)


def as_typed(name: str) -> str:
    """A name without the number that tells it from a namesake's."""
    return re.sub(r" \(\d+\)$", "", name)


def _look(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES)


def withdrawn(event: Event, number: int, away: bool) -> Event:
    """Leave someone out of later rounds, or bring them back. This round's match stands."""
    entrant = event.entrant(number)
    if entrant.withdrawn != away:
        _check_running(event)
    return event.with_entrant(entrant._replace(withdrawn=away))


def obstacle(event: Event) -> str | None:
    """Why the next round can't start."""
    if event.ended:
        return "event-ended"
    if event.round_open:
        return "round-open"
    if len(event.active) < 2:
        return "too-few"
    everyone_meets = event.plan.duels and event.plan.pairing == "round-robin"
    if everyone_meets and not pairing.rounds_to_meet(event):
        return "all-met"
    return "last-round" if len(event.rounds) >= MOST_ROUNDS else None


def round_started(event: Event, at: int, lots: Random) -> Event:
    if 0 <= at < len(event.rounds):
        return event
    if at != len(event.rounds):
        raise EventError("no-round")
    if code := obstacle(event):
        raise EventError(code)
    return replace(event, rounds=(*event.rounds, pairing.next_round(event, lots)))


def result_entered(event: Event, spot: Spot, winners: Collection[int] | None) -> Event:
    """No winners make a draw, and None takes the entry back."""
    order = event.game(spot).order
    return event.with_game(spot, entered=None if winners is None else _among(order, winners))


def table_finished(event: Event, spot: Spot, table: Table) -> Event:
    game = event.game(spot)
    winners = {game.order[table.order[seat]] for seat in table.finished_game().winners}
    return event.with_game(spot, played=_among(game.order, winners))


def moved_to_box(event: Event, round_at: int, at: int, box: bool) -> Event:
    match = event.match(round_at, at)
    if match.box == box:
        return event
    _check_running(event)
    if not box and any(event.entrant(it).player is None for it in match.entrants):
        raise EventError("needs-box")
    return event.with_match(round_at, at, replace(match, box=box))


def absence_noted(event: Event, round_at: int, at: int, people: Collection[int]) -> Event:
    """No-shows lose the match's unfinished games, and aren't paired until they come back."""
    match = event.match(round_at, at)
    absent, before = _among(match.entrants, people), {a for it in match.games for a in it.absent}
    for index, game in enumerate(match.games):
        finished = game.played is not None or game.entered is not None
        kept = tuple(it for it in game.absent if it in absent) if finished else absent
        match = match.with_game(index, absent=kept)
    if round_at == len(event.rounds) - 1 and not event.ended:
        for number in before ^ set(absent):
            event = withdrawn(event, number, number in absent)
    return event.with_match(round_at, at, match)


def ended(event: Event) -> Event:
    return replace(event, ended=True)


def tables_opened(
    event: Event, hidden: Collection[int], chance: Chance
) -> tuple[Event, list[Table]]:
    """Give a table to each game of the latest round whose turn has come."""
    if event.ended or not event.rounds:
        return event, []
    tables, plan, round_at = [], event.plan, len(event.rounds) - 1
    for at, match in enumerate(event.rounds[-1].matches):
        if match.box or (index := match.current) is None or match.games[index].table:
            continue
        people = [event.entrant(it) for it in match.games[index].order]
        if plan.duels and (deleted := tuple(it.number for it in people if it.name is None)):
            for rest in range(index, len(match.games)):
                event = event.with_game(Spot(round_at, at, rest), absent=deleted)
            continue
        # Someone has no phone or was marked absent meanwhile, and a table would wait for them.
        if match.games[index].absent or any(it.player is None for it in people):
            event = event.with_match(round_at, at, replace(match, box=True))
            continue
        players = tuple(
            Player(
                None if it.number in hidden else it.name,
                it.player,
                ready=True,
                wins=sum(game.points(it.number) == 1 for game in match.games[:index]),
            )
            for it in people
        )
        order = tuple(range(len(players)))
        table = seating.opened(players, plan.rules, plan.help, plan.clock, chance, order)
        tables.append(replace(table, event=event.id, earlier_games=index))
        event = event.with_game(Spot(round_at, at, index), table=table.id)
    return event, tables


def _among(group: Group, chosen: Collection[int]) -> Group:
    if not set(chosen) <= set(group):
        raise EventError("not-in-match")
    return tuple(sorted(set(chosen)))


def _check_running(event: Event) -> None:
    if event.ended:
        raise EventError("event-ended")
