"""What the operations need from the place in which they run."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol, TypeVar

from ramz.rules import Seat
from ramz.tables.chance import Chance
from ramz.tables.table import Place, Presence, Table

T = TypeVar("T")
# A snapshot as the runtime hands it on. A server gives its JSON, made once for reply and socket.
Shown = TypeVar("Shown", covariant=True)


class Progress(NamedTuple):
    """All that a list needs of a table's game. `winners` are seats, and None until it is over."""

    mover: Place | None
    winners: tuple[Seat, ...] | None


class Listed(NamedTuple):
    """`since` is when the table was opened, started or finished, in Unix time.

    With `progress`, the table comes without its game, which saves replaying that.
    """

    table: Table
    presence: Presence
    since: float
    progress: Progress | None = None


class StoredSheet(NamedTuple):
    revision: int
    text: str


class KeptReview(NamedTuple):
    """A game's record, and as much of its review as has been worked out. Both are JSON."""

    record: str
    result: str | None


class Runtime(Protocol[Shown]):
    @property
    def chance(self) -> Chance: ...

    def now(self) -> float:
        """Seconds on the clock by which turns are timed."""

    def today(self) -> date:
        """The day of the daily puzzles."""

    def until_tomorrow(self) -> float:
        """Seconds until that day ends."""

    async def solve(self, work: Callable[..., T], *arguments: Any) -> T:
        """Run slow work, perhaps in another process."""

    async def solve_for_review(self, work: Callable[..., T], *arguments: Any) -> T:
        """Like `solve`, but giving way to its work, and using none of its room."""

    async def once(self, name: str, work: Callable[[], Awaitable[T]]) -> T:
        """Do the work, or share the outcome of the one of that name which is under way."""

    def check_solver(self) -> None:
        """Refuse if the bots and the full help have too much work waiting to be given more."""

    async def add(self, table: Table) -> Table:
        """Number and store a new table. If its id is taken, give the table that has it."""

    async def table(self, table_id: str) -> Table:
        """Refuses with `no-table` or `damaged`."""

    async def change(self, table_id: str, edit: Callable[[Table], Table]) -> Table:
        """Store `turns.following` of the edited table, unless `edit` refuses or changes nothing."""

    async def show(self, table_id: str, token: str | None, seat: Seat | None) -> Shown:
        """The `snapshot` of a table that this operation has read or changed."""

    async def visit(self, table_id: str, token: str | None) -> None:
        """Someone is looking at a table that this operation has read, so they are present."""

    async def presence(self, table_id: str) -> Presence: ...

    async def numbered(self, number: int) -> Table | None:
        """The table that has this number and an open seat."""

    async def listed(self, token: str, finished: bool, most: int) -> Sequence[Listed]:
        """A token's latest tables, newest first."""

    async def outcomes(self, token: str) -> Mapping[tuple[str, str], int]:
        """How often each of `games.counted_as` came against each level of bot."""

    async def sheet(self, table_id: str, seat: Seat) -> StoredSheet | None: ...

    async def save_sheet(self, table_id: str, seat: Seat, sheet: StoredSheet) -> None:
        """Store a sheet if its revision is the highest yet."""

    async def replace_sheet(self, table_id: str, seat: Seat, sheet: StoredSheet, base: int) -> bool:
        """Store a sheet only over revision `base`. No sheet counts as revision 0."""

    async def review(self, key: str) -> KeptReview | None: ...

    async def save_review(self, key: str, review: KeptReview) -> None:
        """A result that is stored stays, unless this brings one."""
