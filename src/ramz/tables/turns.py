"""Changes to a table during its game: moves, the clock, stand-ins and reactions."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from ramz.rules import Ask, Game, Move, Pass, Resign, Seat
from ramz.tables import rated
from ramz.tables.chance import Chance
from ramz.tables.errors import TableError
from ramz.tables.table import Presence, Reaction, Table

AWAY_SECONDS = 120
_LAPSES_TO_RESIGN = 3
# At a day a move, being away is how the game is played.
_LONGEST_LIVE_CLOCK = 3600


def played(table: Table, seat: Seat, number: int, move: Move) -> Table:
    """Make move `number`. Making it a second time changes nothing."""
    game = _game_after(table, seat, number, move)
    return table if game is table.game else replace(table, game=game)


def played_by_bot(table: Table, seat: Seat, number: int, move: Move, unsearched: bool) -> Table:
    """The move of a bot or a stand-in, noted so that a review can say whose it was."""
    after = played(table, seat, number, move)
    if after is not table and table.players[table.order[seat]].stand_in:
        return replace(after, stood_in=(*table.stood_in, number))
    if after is not table and unsearched:
        return replace(after, unsearched=(*table.unsearched, number))
    return after


def played_in_person(table: Table, seat: Seat, number: int, move: Move, now: float) -> Table:
    """A person's own move, which shows that they are there."""
    game, place = _game_after(table, seat, number, move), table.order[seat]
    if game is table.game:
        return table
    players = list(table.players)
    players[place] = replace(players[place], stand_in=False, halted=None, moved_at=now)
    return replace(table, game=game, players=tuple(players))


def _game_after(table: Table, seat: Seat, number: int, move: Move) -> Game:
    game = table.started_game()
    if number == len(game.moves):
        return game.play(move, seat)
    if any((made.seat, made.move) == (seat, move) for made in game.moves[number : number + 1]):
        return game
    raise TableError("stale-move")


def lapsed(table: Table, now: float, chance: Chance) -> Table:
    """Move for a person whose clock has run out."""
    deadline, place = table.deadline, table.mover
    if deadline is None or place is None or now < deadline:
        return table
    if table.awaits_arrival:
        return rated.called_off(table)
    game, seat = table.started_game(), table.order.index(place)
    number = len(game.moves)
    move: Move = Resign()
    if _lapses_in_a_row(table, seat) + 1 < _LAPSES_TO_RESIGN:
        # Any question, not the best: letting the clock run must not be a way to get advice.
        questions = game.view(seat).questions
        move = Ask(chance.question(questions)) if questions else Pass()
    return replace(played(table, seat, number, move), timed_out=(*table.timed_out, number))


def _lapses_in_a_row(table: Table, seat: Seat) -> int:
    """How many of a seat's latest moves the clock made. Any other move ends the row."""
    own = [at for at, made in enumerate(table.started_game().moves) if made.seat == seat]
    return len(list(takewhile(lambda at: at in table.timed_out, reversed(own))))


def handed_over(table: Table, token: str, seat: Seat, now: float) -> Table:
    """A seat's tiles are shown on a shared phone. If it is to move, its clock starts."""
    if table.clock_waits and table.seat_of(token, seat) == table.started_game().turn:
        return replace(table, clock_waits=False, turn_began=now)
    return table


def wait_for_stand_in(table: Table, presence: Presence, now: float) -> float | None:
    """Seconds until the others may give the turn to a bot, if its player is away."""
    if table.mover is None or table.bot_to_move:
        return None
    player = table.players[table.mover]
    if player.halted:
        return 0
    if (table.clock or 0) > _LONGEST_LIVE_CLOCK:
        return None
    if table.rated or player.token is None or player.token in presence.here:
        return None
    left_at = presence.left_at.get(player.token)
    # A program may play without ever connecting. Then its time counts from the start of its turn.
    if left_at is None or (player.moved_at is not None and player.moved_at > left_at):
        left_at = table.turn_began
    return max(0, left_at + AWAY_SECONDS - now)


def stood_in(table: Table, token: str, seat: Seat, presence: Presence, now: float) -> Table:
    table.place_of(token)
    game = table.started_game()
    if table.rated:
        raise TableError("no-stand-in")
    if 0 <= seat < game.players and table.players[table.order[seat]].stand_in:
        return table
    if (
        game.turn != seat
        or table.mover in table.places(token)
        or wait_for_stand_in(table, presence, now) != 0
    ):
        raise TableError("not-away")
    return table.with_player(table.order[seat], stand_in=True)


def returned(table: Table, token: str) -> Table:
    """Someone is back, and takes their places over from any stand-in."""
    for place in table.places(token):
        # A bot that has halted still counts as here for some seconds after its last request.
        if table.players[place].stand_in and not table.players[place].halted:
            table = table.with_player(place, stand_in=False)
    return table


def reacted(table: Table, token: str, reaction: Reaction) -> Table:
    return replace(table, reaction=(table.version + 1, table.place_of(token), reaction))


def following(before: Table, after: Table, now: float) -> Table:
    """The next version of a table. Only a new turn restarts the clock."""
    version = before.version + 1
    if not is_new_turn(before, after):
        return replace(after, version=version)
    return replace(after, version=version, turn_began=now, clock_waits=after.times_one_phone)


def is_new_turn(before: Table, after: Table) -> bool:
    if before.mover != after.mover or before.bot_to_move != after.bot_to_move:
        return True
    if before.game and after.game and after.game is not before.game:
        return after.game.moves[-1].seat == before.game.turn
    return False
