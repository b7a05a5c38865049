"""Changes to who sits at a table. Each gives the next table, or the same one if it is done."""

from __future__ import annotations

from dataclasses import replace

from ramz.rules import Game, RuleSet
from ramz.tables.chance import Chance
from ramz.tables.errors import TableError
from ramz.tables.table import Clock, HelpLevel, Learner, Place, Player, Table

# A guest who closes the page can't say so, and has to keep saying that they are still there.
LEARNING_SECONDS = 150
_MOST_LEARNERS = 8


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


def joined(table: Table, name: str, token: str, chance: Chance) -> Table:
    """Seat someone. Joining twice takes one seat, since a reply can be lost on the way."""
    if table.closed:
        raise TableError("table-closed")
    if table.places(token):
        return accepted(table, token, chance)
    for place, player in enumerate(table.players):
        if player.open:
            seated = table.with_player(place, Player(name, token, ready=True))
            return _started_if_full(lesson_ended(seated, token), chance)
    raise TableError("table-full")


def accepted(table: Table, token: str, chance: Chance) -> Table:
    """Take the places that a rematch has kept for this token."""
    for place in table.places(token):
        if not table.players[place].ready:
            table = _started_if_full(table.with_player(place, ready=True), chance)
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
    if table.place_of(token) != place or bot:
        _check_host(table, token)
    _check_waiting(table)
    if place == table.host or not 0 <= place < len(table.players):
        raise TableError("no-place")
    sitter, wanted = table.players[place], Player(bot=bot, ready=bool(bot))
    # A friend may have sat down a moment before the host called for a bot.
    if bot and sitter.token and sitter.ready:
        raise TableError("place-taken")
    return table if sitter == wanted else _started_if_full(table.with_player(place, wanted), chance)


def closed(table: Table, token: str) -> Table:
    _check_host(table, token)
    if table.closed:
        return table
    _check_waiting(table)
    return replace(table, closed=True)


def rematch(table: Table, token: str, chance: Chance) -> Table:
    """The series' next table: the same players, each to accept, and the next one starts."""
    host = table.place_of(token)
    table.finished_game()
    players = tuple(
        Player(player.name, player.token, player.bot, bool(player.bot), table.wins(place))
        for place, player in enumerate(table.players)
    )
    return Table(
        id=table.rematch_id,
        rules=table.rules,
        players=players,
        help=table.help,
        clock=table.clock,
        host=host,
        order=(*table.order[1:], table.order[0]),
        earlier_games=table.earlier_games + 1,
        rematch_id=chance.table_id(),
        bot_seed=chance.bot_seed(),
    )


def rematch_offered(table: Table, token: str) -> Table:
    return replace(table, rematch_by=table.place_of(token)) if table.rematch_by is None else table


def handed_over(table: Table, token: str, heir: str) -> Table:
    """Give a token's places to another, unless that one sits here too and would see both hands."""
    if not table.places(heir):
        for place in table.places(token):
            table = table.with_player(place, token=heir)
    return table


def _check_host(table: Table, token: str) -> None:
    if table.host not in table.places(token):
        raise TableError("not-host")


def _check_waiting(table: Table) -> None:
    if table.phase != "waiting":
        raise TableError("table-closed" if table.closed else "started")
