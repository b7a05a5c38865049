"""Changes to a table during its game: moves, the clock, stand-ins and reactions."""

from __future__ import annotations

import random
from dataclasses import replace

from ramz.rules import Ask, Move, Pass, Resign, Seat
from ramz.server.refusals import RefusedError
from ramz.server.table import Reaction, Table

AWAY_SECONDS = 120
_LAPSES_TO_RESIGN = 3
# At a day a move, being away is how the game is played.
_LONGEST_LIVE_CLOCK = 3600


def played(table: Table, seat: Seat, number: int, move: Move) -> Table:
    """Make move `number`. Making it a second time changes nothing."""
    game = table.started_game()
    if number == len(game.moves):
        return table.but(game=game.play(move, seat))
    if any((made.seat, made.move) == (seat, move) for made in game.moves[number : number + 1]):
        return table
    raise RefusedError("stale-move")


def played_in_person(table: Table, seat: Seat, number: int, move: Move) -> Table:
    """A person's own move, which shows that they are there."""
    after, place = played(table, seat, number, move), table.order[seat]
    player = table.players[place]
    if after is not table and (player.lapses or player.stand_in or player.left_at is not None):
        return after.with_player(place, lapses=0, stand_in=False, left_at=None)
    return after


def lapsed(table: Table, now: float) -> Table:
    """Move for a person whose clock has run out."""
    deadline, place = table.deadline, table.mover
    if deadline is None or place is None or now < deadline:
        return table
    game, seat = table.started_game(), table.order.index(place)
    lapses, number = table.players[place].lapses + 1, len(game.moves)
    move: Move = Resign()
    if lapses < _LAPSES_TO_RESIGN:
        # Any question, not the best: letting the clock run must not be a way to get advice.
        questions = game.view(seat).questions
        move = Ask(random.choice(questions)) if questions else Pass()
    after = played(table, seat, number, move).with_player(place, lapses=lapses)
    return replace(after, timed_out=(*table.timed_out, number))


def wait_for_stand_in(table: Table, now: float) -> float | None:
    """Seconds until the others may give the turn to a bot, if its player is away."""
    if table.mover is None or table.bot_to_move or (table.clock or 0) > _LONGEST_LIVE_CLOCK:
        return None
    player = table.players[table.mover]
    if player.servers:
        return None
    left_at = table.turn_began if player.left_at is None else player.left_at
    return max(0, left_at + AWAY_SECONDS - now)


def stood_in(table: Table, token: str, seat: Seat, now: float) -> Table:
    table.place_of(token)
    game = table.started_game()
    if 0 <= seat < game.players and table.players[table.order[seat]].stand_in:
        return table
    if (
        game.turn != seat
        or table.mover in table.places(token)
        or wait_for_stand_in(table, now) != 0
    ):
        raise RefusedError("not-away")
    return table.with_player(table.order[seat], stand_in=True)


def reacted(table: Table, token: str, reaction: Reaction) -> Table:
    return replace(table, reaction=(table.version + 1, table.place_of(token), reaction))


def following(before: Table, after: Table, now: float, server: int) -> Table:
    """The next version of a table. Only a new turn restarts the clock, and changes the dealer."""
    fresh = before.mover != after.mover or before.bot_to_move != after.bot_to_move
    if before.game and after.game and after.game is not before.game:
        fresh = fresh or after.game.moves[-1].seat == before.game.turn
    began, dealer = (now, server) if fresh else (after.turn_began, after.dealer)
    return after.but(version=before.version + 1, turn_began=began, dealer=dealer)
