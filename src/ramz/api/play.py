"""Looking at a table, and playing at it."""

from typing import TYPE_CHECKING, NotRequired, cast, get_args

from typing_extensions import TypedDict

from ramz.api import rematches
from ramz.api.errors import check_choice
from ramz.api.runtime import Runtime, Shown
from ramz.rules import Game, Json, RuleSet, Seat, parse_move
from ramz.tables import turns
from ramz.tables.snapshot import SeenMove
from ramz.tables.table import Reaction, Table

if TYPE_CHECKING:
    from ramz.coach.reviews.race import Race


class RecordedPlayer(TypedDict):
    seat: int
    name: str | None
    bot: str | None


class GameRecord(TypedDict):
    """The fields from `players` on say who played, and which moves they didn't choose."""

    format: str
    version: int
    rules: RuleSet
    hands: list[str]
    center: NotRequired[str]
    deck: list[str]
    moves: list[SeenMove]
    players: NotRequired[list[RecordedPlayer]]
    you: NotRequired[int]
    timed_out: NotRequired[list[int]]
    stood_in: NotRequired[list[int]]
    unsearched: NotRequired[list[int]]


async def move(
    runtime: Runtime[Shown],
    table: str,
    token: str,
    number: int,
    made: Json,
    seat: Seat | None = None,
) -> Shown:
    """Make a move, spelled as in a record. `number` is how many moves came before it."""
    parsed = parse_move(made)

    def play(before: Table) -> Table:
        mover = before.seat_of(token, seat)
        after = turns.played_in_person(before, mover, number, parsed, runtime.now())
        if after is not before and after.needs_solver:
            runtime.check_solver()
        return after

    await runtime.change(table, play)
    return await runtime.show(table, token, seat)


async def look(
    runtime: Runtime[Shown],
    table: str,
    token: str | None,
    seat: Seat | None = None,
    *,
    seated: bool = False,
) -> Shown:
    """The table as a token sees it. With `seated`, someone who could only watch is refused.

    On one phone, the first look from the seat to move starts its clock.
    """
    found = await runtime.table(table)
    if seated:
        found.place_of(token or "")
    if found.clock_waits and token and seat is not None:
        await runtime.change(table, lambda it: turns.handed_over(it, token, seat, runtime.now()))
    await rematches.catch_up(runtime, found)
    await runtime.visit(table, token)
    return await runtime.show(table, token, seat)


async def record(runtime: Runtime[object], table: str) -> GameRecord:
    return cast("GameRecord", (await runtime.table(table)).finished_game().to_record())


async def race(runtime: Runtime[object], table: str) -> "Race":
    """How close a finished game was. Before its end, a count of codes would give tiles away."""
    return await runtime.solve(_race, await record(runtime, table))


def _race(played: GameRecord) -> "Race":
    # The coach loads NumPy, which a move doesn't need.
    from ramz.coach.reviews import race as racing

    return racing.race(Game.from_record(cast("Json", played)))


async def call_stand_in(runtime: Runtime[object], table: str, token: str, seat: Seat) -> None:
    presence = await runtime.presence(table)
    await runtime.change(table, lambda it: turns.stood_in(it, token, seat, presence, runtime.now()))


async def react(runtime: Runtime[object], table: str, token: str, says: Reaction) -> None:
    check_choice("says", says, get_args(Reaction))
    await runtime.change(table, lambda it: turns.reacted(it, token, says))
