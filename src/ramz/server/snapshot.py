"""The one gate between a table and a browser. Of the game, only a `View` gets through."""

from __future__ import annotations

from typing import cast

from ramz.rules import View, code_length, responders
from ramz.server.hall import Room
from ramz.server.replies import Options, PlayerInfo, SeatView, Snapshot
from ramz.server.table import Place, Table


def snapshot(room: Room, token: str | None) -> Snapshot:
    """The table as a token's holder sees it. Anyone else sees what is public."""
    table = room.table
    you = table.find(token)
    view = table.game and table.game.view(None if you is None else table.order.index(you))
    return {
        "table": table.id,
        "version": table.version,
        "phase": table.phase,
        "rules": table.rules,
        "code_length": code_length(len(table.players)),
        "players": [_player(table, place) for place in range(len(table.players))],
        "you": you,
        "host": table.host,
        "view": cast("SeatView", view.to_json()) if view else None,
        "options": options(view) if view else None,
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


def _player(table: Table, place: Place) -> PlayerInfo:
    player = table.players[place]
    return {
        "name": player.name,
        "bot": player.bot,
        "seat": table.order.index(place) if table.game else None,
        "open": player.open,
        "ready": player.ready,
    }
