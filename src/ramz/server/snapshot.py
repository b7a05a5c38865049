"""The one gate between a table and a browser. Of the game, only a `View` gets through."""

from __future__ import annotations

import asyncio
from typing import cast

from pydantic_core import to_json

from ramz.rules import Seat, View, code_length, responders
from ramz.server.help import help_for, may_differ
from ramz.server.jobs.threads import Threads
from ramz.server.live.room import Room
from ramz.server.replies import Help, Options, PlayerInfo, SeatView, Snapshot
from ramz.server.table import Place, Table
from ramz.server.turns import wait_for_stand_in


async def snapshot(
    room: Room, threads: Threads, now: float, token: str | None, seat: Seat | None = None
) -> bytes:
    """The table as a token's holder sees it, in JSON. Anyone else sees what is public.

    So does a shared phone, until it names one of its seats.
    """
    table = room.table
    held = table.places(token)
    you = held[0] if len(held) == 1 else None
    if token and seat is not None:
        seat = table.seat_of(token, seat)
        you = table.order[seat]
    key = (table.version, you, *held)
    if (shown := room.shown.get(key)) is None:
        shown = to_json(await _snapshot(room, threads, now, held, you))
        # The mover's socket is about to want the same as their reply. Later, a clock will have run.
        if not room.shown:
            asyncio.get_running_loop().call_soon(room.shown.clear)
        room.shown[key] = shown
    return shown


async def _snapshot(
    room: Room, threads: Threads, now: float, held: list[Place], you: Place | None
) -> Snapshot:
    table = room.table
    view = table.game and table.game.view(None if you is None else table.order.index(you))
    deadline, reaction = table.deadline, table.reaction
    waiting_for_other = bool(held) and table.mover not in held
    return {
        "table": table.id,
        "version": table.version,
        "phase": table.phase,
        "rules": table.rules,
        "help_level": table.help,
        "clock": table.clock,
        "number": table.number if held and table.has_open_seat else None,
        "code_length": code_length(len(table.players)),
        "players": players(table),
        "you": you,
        "held": held,
        "host": table.host,
        "view": cast("SeatView", view.to_json()) if view else None,
        "options": options(view) if view else None,
        "help": await _help(room, threads, view) if view else None,
        "time_left": None if deadline is None else max(0, deadline - now),
        "timed_out": list(table.timed_out),
        "stand_in_after": wait_for_stand_in(table, now) if waiting_for_other else None,
        "reaction": reaction and {"id": reaction[0], "by": reaction[1], "says": reaction[2]},
        "earlier_games": table.earlier_games,
        "rematch_by": table.rematch_by,
    }


def options(view: View) -> Options | None:
    if view.seat is None:
        return None
    to_move = view.turn == view.seat
    return {
        "ask": to_move and not view.last_turn,
        "declare": to_move,
        "may_pass": to_move and view.last_turn,
        "resign": view.standing.may_resign(view.seat),
        "one_try": view.players > 2 or view.last_turn,
        "responders": list(responders(view.players, view.seat)),
    }


def players(table: Table) -> list[PlayerInfo]:
    return [_player(table, place) for place in range(len(table.players))]


def _player(table: Table, place: Place) -> PlayerInfo:
    player = table.players[place]
    return {
        "name": player.name,
        "bot": player.bot,
        "seat": table.order.index(place) if table.game else None,
        "open": player.open,
        "ready": player.ready,
        "connected": bool(player.servers),
        "stand_in": player.stand_in,
        "wins": table.wins(place),
    }


async def _help(room: Room, threads: Threads, view: View) -> Help | None:
    if view.seat is None:
        return None
    level, made = room.table.help, len(view.moves)
    known, found = room.helps.get(view.seat, (-1, None))
    if not 0 <= known <= made or may_differ(view, known, level):
        found = threads.run(help_for, view, level) if level == "full" else help_for(view, level)
    room.helps[view.seat] = (made, found)
    # Others may be waiting for the same job.
    return await asyncio.shield(found) if isinstance(found, asyncio.Future) else found
