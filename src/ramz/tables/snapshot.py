"""The one gate between a table and a browser. Of the game, only a `View` gets through."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, cast

from typing_extensions import TypedDict

from ramz.rules import Ending, Question, RuleSet, Seat, View, code_length
from ramz.tables.help import Help
from ramz.tables.seating import learning_for
from ramz.tables.table import (
    Clock,
    Halt,
    HelpLevel,
    Leaving,
    OfferState,
    Phase,
    Place,
    Presence,
    Reaction,
    Table,
)
from ramz.tables.turns import wait_for_stand_in

Outcome = Literal["won", "lost", "drawn"]

SeenMove = TypedDict(
    "SeenMove",
    {
        "seat": int,
        "ask": NotRequired[Question],
        "answers": NotRequired[dict[str, bool | int | list[str]]],
        "declare": NotRequired[str | None],
        "correct": NotRequired[bool],
        "pass": NotRequired[bool],
        "resign": NotRequired[bool],
    },
)


class SeatView(TypedDict):
    """All that one seat may know."""

    seat: int | None
    hand: str | None
    players: int
    rules: RuleSet
    turn: int | None
    over: bool
    winners: list[int]
    out: list[int]
    last_turn: bool
    ending: Ending | None
    face_up: list[str]
    shown: list[str]
    cards_left: int
    moves: list[SeenMove]
    center: str | None
    hands: list[str] | None


class PlayerInfo(TypedDict):
    name: str | None
    bot: str | None
    seat: int | None
    open: bool
    ready: bool
    connected: bool
    stand_in: bool
    guest_bot: bool
    halted: Halt | None
    wins: int


class Said(TypedDict):
    id: int
    by: int
    says: Reaction


class Options(TypedDict):
    """What the seat may do now, so that a client needs no rules.

    `playing` says that the seat is still in the race: it is neither out nor has it been right.
    """

    playing: bool
    ask: bool
    declare: bool
    may_pass: bool
    resign: bool
    one_try: bool
    responders: list[int]


class Rematch(TypedDict):
    """A finished game's latest rematch. `by` is who declined it, or else who offered it.

    `by`, `accepted` and `gone` index the finished game's `players`.
    """

    table: str
    state: OfferState
    by: int
    accepted: list[int]
    gone: list[int]


class Snapshot(TypedDict):
    """A table as one person sees it.

    `you`, `held`, `host`, `rematch_by` and `declined_by` index `players`.
    """

    table: str
    version: int
    phase: Phase
    rules: RuleSet
    help_level: HelpLevel
    clock: Clock | None
    number: int | None
    code_length: int
    players: list[PlayerInfo]
    you: int | None
    held: list[int]
    host: int
    view: SeatView | None
    options: Options | None
    help: Help | None
    may_hint: bool
    time_left: float | None
    timed_out: list[int]
    stood_in: list[int]
    stand_in_after: float | None
    reaction: Said | None
    earlier_games: int
    rematch_by: int | None
    rematch: Rematch | None
    previous: str | None
    after_rated: bool
    declined_by: int | None
    departure: Leaving | None
    learning_for: float | None
    rated: bool
    missed_by: int | None
    public: bool
    event: str | None


class Viewer(NamedTuple):
    """Whom a snapshot is for: the places that they hold, the one they look from, and its view."""

    held: list[Place]
    you: Place | None
    view: View | None
    # How they lost the place that they had.
    departure: Leaving | None = None


def viewer(table: Table, token: str | None, seat: Seat | None = None) -> Viewer:
    """Anyone without a seat sees what is public. So does a shared phone, until it names a seat."""
    held = table.places(token)
    you = held[0] if len(held) == 1 else None
    if token and seat is not None:
        seat = table.seat_of(token, seat)
        you = table.order[seat]
    view = table.game.view(None if you is None else table.order.index(you)) if table.game else None
    departure = None if held else table.departure(token)
    return Viewer(held, you, view, departure.how if departure else None)


def snapshot(
    table: Table, shown_to: Viewer, marks: Help | None, presence: Presence, now: float
) -> Snapshot:
    """`marks` is `help_for` the viewer's view. It can be slow, so the caller may keep it."""
    held, you, view, departure = shown_to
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
        "players": players(table, presence),
        "you": you,
        "held": held,
        "host": table.host,
        "view": cast("SeatView", view.to_json()) if view else None,
        "options": options(view) if view else None,
        "help": marks,
        "may_hint": view is not None and view.standing.in_race(view.seat) and table.allows_hints,
        "time_left": None if deadline is None else max(0, deadline - now),
        "timed_out": list(table.timed_out),
        "stood_in": list(table.stood_in),
        "stand_in_after": wait_for_stand_in(table, presence, now) if waiting_for_other else None,
        "reaction": reaction and {"id": reaction[0], "by": reaction[1], "says": reaction[2]},
        "earlier_games": table.earlier_games,
        "rematch_by": table.rematch_by,
        "rematch": _rematch(table),
        "previous": table.previous,
        "after_rated": table.after_rated,
        "declined_by": table.declined_by,
        "departure": departure,
        "learning_for": learning_for(table, now) if held else None,
        "rated": table.rated,
        "missed_by": table.missed_by,
        "public": table.public,
        "event": table.event if held else None,
    }


def _rematch(table: Table) -> Rematch | None:
    if (offer := table.offer) is None:
        return None
    return {
        "table": offer.table,
        "state": offer.state,
        "by": offer.by,
        "accepted": list(offer.accepted),
        "gone": list(offer.gone),
    }


def options(view: View) -> Options | None:
    if view.seat is None:
        return None
    legal = view.legal
    return {
        "playing": view.standing.in_race(view.seat),
        "ask": legal.may_ask,
        "declare": legal.may_declare,
        "may_pass": legal.may_pass,
        "resign": legal.may_resign,
        "one_try": legal.one_try,
        "responders": list(view.variant.responders(view.seat)),
    }


def players(table: Table, presence: Presence) -> list[PlayerInfo]:
    return [_player(table, place, presence) for place in range(len(table.players))]


def _player(table: Table, place: Place, presence: Presence) -> PlayerInfo:
    player = table.players[place]
    return {
        "name": player.name,
        "bot": player.bot,
        "seat": table.order.index(place) if table.game else None,
        "open": player.open,
        "ready": player.ready,
        "connected": player.token in presence.here and not player.halted,
        "stand_in": player.stand_in,
        "guest_bot": player.guest_bot,
        "halted": player.halted,
        "wins": table.wins(place),
    }


def shares_win(table: Table, place: Place) -> bool:
    winners = table.game.winners if table.game and table.game.over else ()
    return len(winners) > 1 and table.order.index(place) in winners


def outcome(table: Table, place: Place) -> Outcome | None:
    """`drawn` is a game that nobody won, or that everybody did."""
    if table.game is None or not table.game.over:
        return None
    return outcome_for(table.order.index(place), table.game.winners, len(table.players))


def outcome_for(seat: Seat, winners: Sequence[Seat], players: int) -> Outcome:
    if len(winners) in (0, players):
        return "drawn"
    return "won" if seat in winners else "lost"
