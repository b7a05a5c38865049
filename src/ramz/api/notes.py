"""A seat's note sheet."""

import json

from typing_extensions import TypedDict

from ramz import coach
from ramz.api.errors import ApiError
from ramz.api.runtime import Runtime, StoredSheet
from ramz.coach.notes.claims import ALL, Tiles, colored, numbered
from ramz.rules import TILES, Color, Seat, Tile


class Slot(TypedDict):
    numbers: list[int]
    colors: list[Color]
    tile: str | None


class Sheet(TypedDict):
    """`rows` has the slots of `target` and of each seat. `crossed` indexes the sorted tiles."""

    rows: dict[str, list[Slot]]
    crossed: list[int]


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
    """With `base`, only that revision is replaced. Without it, the highest revision wins."""
    seat = (await runtime.table(table)).seat_of(token, seat)
    sheet = StoredSheet(notes["revision"], json.dumps(notes["sheet"], separators=(",", ":")))
    if base is None:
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


def marks(sheet: Sheet) -> coach.Sheet:
    """What a sheet says, as the coach reads it."""
    slots = {
        (None if row == "target" else int(row), at): _allowed(slot)
        for row, written in sheet["rows"].items()
        for at, slot in enumerate(written)
    }
    # A 5 is out only once both are crossed.
    left = {tile for at, tile in enumerate(TILES) if at not in sheet["crossed"]}
    return coach.Sheet(slots, ALL - left)


def _allowed(slot: Slot) -> Tiles:
    if slot["tile"]:
        return frozenset([Tile.parse(slot["tile"])])
    by_number = numbered(*slot["numbers"]) if slot["numbers"] else ALL
    return by_number & (colored(*slot["colors"]) if slot["colors"] else ALL)


def _whole(stored: StoredSheet) -> Sheet | None:
    try:
        sheet: Sheet = json.loads(stored.text)
        marks(sheet)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    return sheet
