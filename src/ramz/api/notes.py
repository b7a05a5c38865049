"""A seat's note sheet."""

import json
from collections.abc import Mapping
from typing import NotRequired, cast

from typing_extensions import TypedDict

from ramz import coach
from ramz.api.errors import ApiError
from ramz.api.runtime import Runtime, StoredSheet
from ramz.coach.notes.claims import ALL, Tiles, colored, numbered, spelled
from ramz.coach.notes.sheet import WrittenCase
from ramz.rules import POSITIONS, TILES, Color, Seat, Tile

MAX_CASES = 40
_OPTIONAL = frozenset(["cases", "ticked", "holders"])


class Slot(TypedDict):
    numbers: list[int]
    colors: list[Color]
    tile: str | None


class Case(TypedDict):
    id: str
    row: str
    cells: dict[str, str]
    struck: bool


class Sheet(TypedDict):
    """`rows` has the slots of `target` and of each seat. `crossed` indexes the sorted tiles."""

    rows: dict[str, list[Slot]]
    crossed: list[int]
    cases: NotRequired[list[Case]]
    ticked: NotRequired[list[int]]
    holders: NotRequired[dict[str, str]]


class Notes(TypedDict):
    revision: int
    sheet: Sheet


async def load(runtime: Runtime[object], table: str, token: str, seat: Seat | None = None) -> Notes:
    seat = (await runtime.table(table)).seat_of(token, seat)
    stored = await runtime.sheet(table, seat)
    if stored is None:
        return {"revision": 0, "sheet": {"rows": {}, "crossed": []}}
    if (sheet := _whole(stored)) is None:
        raise ApiError("damaged-notes")
    return {"revision": stored.revision, "sheet": sheet}


async def save(
    runtime: Runtime[object],
    table: str,
    token: str,
    notes: Notes,
    base: int | None = None,
    seat: Seat | None = None,
) -> None:
    """With `base`, only that revision is replaced. Without it, the highest revision wins.

    An optional field that the sheet leaves out stays as it is stored.
    """
    seat = (await runtime.table(table)).seat_of(token, seat)
    written = notes["sheet"]
    if missing := _OPTIONAL - written.keys():
        stored = await runtime.sheet(table, seat)
        before: Mapping[str, object] = (stored and _whole(stored)) or {}
        kept = {field: value for field, value in before.items() if field in missing}
        written = cast("Sheet", {**written, **kept})
    sheet = StoredSheet(notes["revision"], json.dumps(written, separators=(",", ":")))
    if base is None:
        # A damaged sheet gives way, whatever its revision.
        if not await _replaced_damaged(runtime, table, seat, sheet):
            await runtime.save_sheet(table, seat, sheet)
    elif sheet.revision <= base:
        raise ApiError("old-revision")
    elif not await _replaced(runtime, table, seat, sheet, base):
        raise ApiError("stale-notes")


async def _replaced(
    runtime: Runtime[object], table: str, seat: Seat, sheet: StoredSheet, base: int
) -> bool:
    if await runtime.replace_sheet(table, seat, sheet, base):
        return True
    stored = await runtime.sheet(table, seat)
    # A damaged sheet has nothing to merge, and would otherwise block its seat for ever.
    if stored and _whole(stored) is None:
        return await runtime.replace_sheet(table, seat, sheet, stored.revision)
    # It may have been stored by a request whose reply was lost.
    return stored == sheet


async def _replaced_damaged(
    runtime: Runtime[object], table: str, seat: Seat, sheet: StoredSheet
) -> bool:
    stored = await runtime.sheet(table, seat)
    if stored is None or is_whole(stored):
        return False
    return await runtime.replace_sheet(table, seat, sheet, stored.revision)


def is_whole(stored: StoredSheet) -> bool:
    return _whole(stored) is not None


def marks(sheet: Sheet) -> coach.Sheet:
    """What a sheet says, as the coach reads it."""
    slots = {
        (_row(row), at): _allowed(slot)
        for row, written in sheet["rows"].items()
        for at, slot in enumerate(written)
    }
    # A 5 is out only once both are crossed.
    left = {tile for at, tile in enumerate(TILES) if at not in sheet["crossed"]}
    five = any(tile.number == 5 for at, tile in enumerate(TILES) if at in sheet["crossed"])
    return coach.Sheet(slots, ALL - left, five, tuple(map(_case, sheet.get("cases", ()))))


def _row(name: str) -> Seat | None:
    return None if name == "target" else int(name)


def _case(case: Case) -> WrittenCase:
    slots = tuple(spelled(case["cells"].get(position, "")) for position in POSITIONS)
    return WrittenCase(_row(case["row"]), slots, case["struck"])


def _allowed(slot: Slot) -> Tiles:
    if slot["tile"]:
        return frozenset([Tile.parse(slot["tile"])])
    by_number = numbered(*slot["numbers"]) if slot["numbers"] else ALL
    return by_number & (colored(*slot["colors"]) if slot["colors"] else ALL)


def _whole(stored: StoredSheet) -> Sheet | None:
    try:
        sheet: Sheet = json.loads(stored.text)
        marks(sheet)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return sheet
