"""All of one token's games."""

from typing_extensions import TypedDict

from ramz.api.runtime import Listed, Runtime
from ramz.bots import LEVELS
from ramz.tables.snapshot import Outcome, PlayerInfo, outcome, outcome_for, players, shares_win
from ramz.tables.table import Phase, Table

_MOST_RUNNING, _MOST_FINISHED = 100, 30


class GameSummary(TypedDict):
    """`since` is when the table was opened, started or finished, in Unix time."""

    table: str
    phase: Phase
    players: list[PlayerInfo]
    held: list[int]
    your_turn: bool
    outcome: Outcome | None
    shared_win: bool
    since: float


class BotRecord(TypedDict):
    """`all_won` is how many of the `drawn` games were won by everybody."""

    level: str
    won: int
    lost: int
    drawn: int
    all_won: int


class MyGames(TypedDict):
    running: list[GameSummary]
    finished: list[GameSummary]
    record: list[BotRecord]


async def mine(runtime: Runtime[object], token: str) -> MyGames:
    running = [summary(it, token) for it in await runtime.listed(token, False, _MOST_RUNNING)]
    finished = [summary(it, token) for it in await runtime.listed(token, True, _MOST_FINISHED)]
    counts = await runtime.outcomes(token)
    record = [
        BotRecord(
            level=level,
            won=counts.get((level, "won"), 0),
            lost=counts.get((level, "lost"), 0),
            drawn=counts.get((level, "drawn"), 0),
            all_won=counts.get((level, "all_won"), 0),
        )
        for level in LEVELS
        if any(against == level for against, _ in counts)
    ]
    return {
        "running": sorted(running, key=lambda game: not game["your_turn"]),
        "finished": finished,
        "record": record,
    }


def counted_as(table: Table, token: str) -> list[str]:
    """The columns of a `BotRecord` to which a table adds one."""
    place = table.place_of(token)
    if not table.against or not (ended := outcome(table, place)):
        return []
    return [ended, "all_won"] if ended == "drawn" and shares_win(table, place) else [ended]


def summary(listed: Listed, token: str) -> GameSummary:
    table, presence, since, progress = listed
    held, shown, phase = table.places(token), players(table, presence), table.phase
    game = table.game
    mover, winners = progress or (table.mover, tuple(game.winners) if game and game.over else None)
    if progress:
        phase = "playing" if winners is None else "over"
        for seat, place in enumerate(table.order):
            shown[place]["seat"] = seat
            shown[place]["wins"] += seat in (winners or ())
    ended, shared_win = None, False
    if winners is not None and len(held) == 1:
        seat = table.order.index(held[0])
        ended = outcome_for(seat, winners, len(table.players))
        shared_win = len(winners) > 1 and seat in winners
    return {
        "table": table.id,
        "phase": phase,
        "players": shown,
        "held": held,
        "your_turn": mover in held or not table.players[held[0]].ready,
        "outcome": ended,
        "shared_win": shared_win,
        "since": since,
    }
