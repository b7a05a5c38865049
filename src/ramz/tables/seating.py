"""Changes to who sits at a table. Each gives the next table, or the same one if it is done."""

from __future__ import annotations

from dataclasses import replace

from ramz.rules import Game, RuleSet
from ramz.tables.chance import Chance
from ramz.tables.errors import TableError
from ramz.tables.table import (
    Clock,
    Departure,
    Halt,
    HelpLevel,
    Learner,
    Leaving,
    Offer,
    Place,
    Player,
    Table,
)

# A guest who closes the page can't say so, and has to keep saying that they are still there.
LEARNING_SECONDS = 150
_MOST_LEARNERS = 8
_MOST_DEPARTURES = 12


def opened(
    players: tuple[Player, ...],
    rules: RuleSet,
    level: HelpLevel,
    clock: Clock | None,
    chance: Chance,
    order: tuple[Place, ...] = (),
) -> Table:
    """A new table. It gets its number when it is stored, where the taken ones are known.

    `order` gives each seat's place, the starter's first. Without it, the seats are drawn.
    """
    table = Table(
        id=chance.table_id(),
        rules=rules,
        players=players,
        help=level,
        clock=clock,
        order=order,
        rematch_id=chance.table_id(),
        bot_seed=chance.bot_seed(),
    )
    return _started_if_full(table, chance)


def _started_if_full(table: Table, chance: Chance) -> Table:
    if table.phase != "waiting" or not all(player.ready for player in table.players):
        return table
    count = len(table.players)
    order = table.order or chance.order(count)
    game = Game.start(chance.deal(count), table.rules)
    return replace(table, order=order, game=game, clock_waits=table.times_one_phone, learners=())


def joined(table: Table, name: str, token: str, chance: Chance, guest_bot: bool = False) -> Table:
    """Seat someone. Joining twice takes one seat, since a reply can be lost on the way."""
    if table.closed:
        raise TableError("table-closed")
    if table.places(token):
        return accepted(_resumed(table, token), token, chance)
    if not table.has_open_seat:
        raise TableError("table-full")
    before = table.departure(token)
    player = Player(name, token, ready=True, wins=before.wins if before else 0, guest_bot=guest_bot)
    return _seated(table, player, before.place if before else None, chance)


def halted(table: Table, token: str, why: Halt) -> Table:
    """A guest bot says that it plays no more. Its seat is kept, and joining again takes it back."""
    place = table.place_of(token)
    if not table.players[place].guest_bot:
        raise TableError("not-a-bot")
    return table if table.players[place].halted == why else table.with_player(place, halted=why)


def _resumed(table: Table, token: str) -> Table:
    place = table.place_of(token)
    if table.players[place].halted:
        return table.with_player(place, halted=None, stand_in=False)
    return table


def _seated(table: Table, player: Player, wanted: Place | None, chance: Chance) -> Table:
    free = [place for place, sitter in enumerate(table.players) if sitter.open]
    table = replace(
        table.with_player(wanted if wanted in free else free[0], player),
        learners=tuple(it for it in table.learners if it.token != player.token),
        departures=tuple(it for it in table.departures if it.token != player.token),
    )
    return _started_if_full(table, chance)


def _vacated(table: Table, place: Place, how: Leaving) -> Table:
    sitter, departures = table.players[place], table.departures
    if sitter.token:
        # However many come and go, a score is the last thing to be forgotten.
        earlier = sorted(departures, key=lambda it: it.wins > 0)[1 - _MOST_DEPARTURES :]
        departures = (*earlier, Departure(sitter.token, how, place, sitter.wins))
    return replace(table.with_player(place, Player()), departures=departures)


def accepted(table: Table, token: str, chance: Chance) -> Table:
    """Take the places that a rematch has kept for this token."""
    for place in table.places(token):
        if not table.players[place].ready:
            table = _started_if_full(table.with_player(place, ready=True, halted=None), chance)
    return table


def lesson_begun(table: Table, token: str, now: float) -> Table:
    """Note or renew that a guest is taking the lesson. They hold no seat: the table may fill."""
    if table.places(token):
        return table
    if not table.has_open_seat:
        raise TableError("table-closed" if table.closed else "table-full")
    others = [it for it in table.learners if it.token != token and it.until > now]
    learners = (*others, Learner(token, now + LEARNING_SECONDS))
    return replace(table, learners=learners[-_MOST_LEARNERS:])


def lesson_ended(table: Table, token: str) -> Table:
    others = tuple(it for it in table.learners if it.token != token)
    return table if others == table.learners else replace(table, learners=others)


def learning_for(table: Table, now: float) -> float | None:
    """Seconds until no guest counts as being in the lesson, unless one renews it."""
    left = max((it.until - now for it in table.learners), default=0)
    return left if left > 0 and table.has_open_seat else None


def reseated(table: Table, token: str, place: Place, bot: str | None, chance: Chance) -> Table:
    """Free a place or give it to a bot, as the host may. Anyone else may only free their own."""
    before = table.departure(token)
    if before and (before.how, before.place, bot) == ("left", place, None):
        return table
    if table.place_of(token) != place or bot:
        _check_host(table, token)
    _check_waiting(table)
    if place == table.host or not 0 <= place < len(table.players):
        raise TableError("no-place")
    sitter, wanted = table.players[place], Player(bot=bot, ready=bool(bot))
    # A friend may have sat down a moment before the host called for a bot.
    if bot and sitter.token and sitter.ready:
        raise TableError("place-taken")
    if sitter == wanted:
        return table
    table = _vacated(table, place, "left" if sitter.token == token else "removed")
    return _started_if_full(table.with_player(place, wanted), chance)


def closed(table: Table, token: str) -> Table:
    _check_host(table, token)
    if table.closed:
        return table
    _check_waiting(table)
    return replace(table, closed=True)


def check_rematch(table: Table, token: str) -> None:
    table.place_of(token)
    table.finished_game()
    if table.event:
        raise TableError("no-rematch")


def rematch(table: Table, token: str, chance: Chance) -> Table:
    """The series' next table, never rated: the others have to accept, and the next one starts."""
    check_rematch(table, token)
    rivals = [player for player in table.players if player.token != token]
    if rivals and all(rival.deleted for rival in rivals):
        raise TableError("no-rival")
    players = tuple(
        Player() if player.deleted else _carried_over(table, place, ready=bool(player.bot))
        for place, player in enumerate(table.players)
    )
    room = Table(
        id=table.rematch_id,
        rules=table.rules,
        players=players,
        help=table.help,
        clock=table.clock,
        host=table.place_of(token),
        order=(*table.order[1:], table.order[0]),
        earlier_games=table.earlier_games + 1,
        rematch_id=chance.table_id(),
        bot_seed=chance.bot_seed(),
        previous=table.id,
        after_rated=table.rated,
    )
    return accepted(room, token, chance)


def _carried_over(table: Table, place: Place, ready: bool) -> Player:
    player = table.players[place]
    return replace(player, ready=ready, wins=table.wins(place), moved_at=None, stand_in=False)


def rematch_accepted(room: Table, previous: Table, token: str, chance: Chance) -> Table:
    """Someone who left the room sits down again, if they can. Someone who was removed doesn't."""
    if room.phase != "waiting":
        return room
    before = room.departure(token)
    if room.places(token) or not room.has_open_seat or (before and before.how == "removed"):
        return accepted(room, token, chance)
    place = previous.place_of(token)
    return _seated(room, _carried_over(previous, place, ready=True), place, chance)


def rematch_declined(room: Table, token: str) -> Table:
    """The host's no closes the room. So does a guest's, unless other guests remain."""
    if not room.places(token) and room.departure(token):
        return room
    place = room.place_of(token)
    if not room.earlier_games or room.event:
        raise TableError("no-offer")
    if room.closed:
        return room
    _check_waiting(room)
    if place == room.host:
        return replace(room, closed=True)
    if any(it.token for at, it in enumerate(room.players) if at not in (place, room.host)):
        return _vacated(room, place, "declined")
    return replace(room, closed=True, declined_by=place)


def rematch_noted(table: Table, room: Table) -> Table:
    """Bring a finished table's `offer` up to date with its rematch's table."""
    if table.rematch_id != room.id:
        return table
    people = [(at, it.token) for at, it in enumerate(table.players) if it.token]
    if room.closed:
        offer = Offer(room.id, "withdrawn", room.host)
        if room.declined_by is not None:
            # A guest who was not in the last game has no name at its table.
            for place in table.places(room.players[room.declined_by].token):
                offer = Offer(room.id, "declined", place)
        return replace(table, offer=offer, rematch_by=None, rematch_id=room.rematch_id)
    ready = {player.token for player in room.players if player.ready}
    offer = Offer(
        room.id,
        "offered" if room.phase == "waiting" else "started",
        room.host,
        accepted=tuple(at for at, token in people if token in ready),
        gone=tuple(at for at, token in people if not room.places(token)),
    )
    return table if offer == table.offer else replace(table, offer=offer, rematch_by=room.host)


def rematch_lost(table: Table, room_id: str, chance: Chance) -> Table:
    """The rematch's table was deleted or is damaged, so the next offer needs another."""
    if table.rematch_id != room_id:
        return table
    return replace(table, offer=None, rematch_by=None, rematch_id=chance.table_id())


def _check_host(table: Table, token: str) -> None:
    if table.host not in table.places(token):
        raise TableError("not-host")


def _check_waiting(table: Table) -> None:
    if table.phase != "waiting":
        raise TableError("table-closed" if table.closed else "started")
