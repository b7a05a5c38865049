"""All of one token's games."""

from collections import Counter
from functools import partial

from typing_extensions import TypedDict

from ramz.api.runtime import Listed, Runtime
from ramz.bots import LEVELS
from ramz.tables import seating
from ramz.tables.snapshot import Outcome, PlayerInfo, outcome, players, shares_win
from ramz.tables.table import Phase

_MOST_RUNNING, _MOST_FINISHED, _MOST_DRAWN = 100, 30, 200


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


class Moved(TypedDict):
    moved: int
    left: int


async def mine(runtime: Runtime[object], token: str) -> MyGames:
    running = [summary(it, token) for it in await runtime.listed(token, False, _MOST_RUNNING)]
    finished = [summary(it, token) for it in await runtime.listed(token, True, _MOST_FINISHED)]
    counts = await runtime.outcomes(token)
    any_drawn = any(result == "drawn" for _, result in counts)
    drawn = await runtime.drawn(token, _MOST_DRAWN) if any_drawn else ()
    all_won = Counter(level for level, table in drawn if shares_win(table, table.place_of(token)))
    record = [
        BotRecord(
            level=level,
            won=counts.get((level, "won"), 0),
            lost=counts.get((level, "lost"), 0),
            drawn=counts.get((level, "drawn"), 0),
            all_won=all_won[level],
        )
        for level in LEVELS
        if any(against == level for against, _ in counts)
    ]
    return {
        "running": sorted(running, key=lambda game: not game["your_turn"]),
        "finished": finished,
        "record": record,
    }


async def hand_over(runtime: Runtime[object], token: str, heir: str) -> Moved:
    """Give a token's seats to another. A table at which both sit is left as it is."""
    moved = left = 0
    for table_id in await runtime.table_ids(token) if token != heir else ():
        table = await runtime.change(table_id, partial(seating.handed_over, token=token, heir=heir))
        stays = bool(table.places(token))
        moved, left = moved + (not stays), left + stays
    return {"moved": moved, "left": left}


def summary(listed: Listed, token: str) -> GameSummary:
    table, presence, since = listed
    held = table.places(token)
    return {
        "table": table.id,
        "phase": table.phase,
        "players": players(table, presence),
        "held": held,
        "your_turn": table.mover in held or not table.players[held[0]].ready,
        "outcome": outcome(table, held[0]) if len(held) == 1 else None,
        "shared_win": len(held) == 1 and shares_win(table, held[0]),
        "since": since,
    }
