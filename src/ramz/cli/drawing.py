"""Tiles and tables for a terminal. Color only adds to the letters, so they read without it."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ramz.cli.terminal import plain
from ramz.rules import TILES, Tile

# From the 256 colors, which no theme changes.
_TILE_STYLES = {
    "b": "bold grey100 on grey15",
    "w": "bold grey0 on grey93",
    "g": "bold grey100 on green4",
}
_PIPED_WIDTH = 120


def console() -> Console:
    """It reads no markup, so anyone's text may be printed. `NO_COLOR` turns off bold too."""
    return Console(
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        width=None if sys.stdout.isatty() else _PIPED_WIDTH,
    )


def tiles(row: Iterable[Tile]) -> Text:
    return Text(" ").join(Text(str(tile), _TILE_STYLES[tile.color]) for tile in row)


def slot(possible: frozenset[Tile]) -> Text:
    """What a position may hold. A bare number stands for both of its colors."""
    if len(possible) == len(set(TILES)):
        return Text("any", "dim")
    parts = []
    for number in sorted({tile.number for tile in possible}):
        same = [tile for tile in possible if tile.number == number]
        parts.append(tiles(same) if len(same) == 1 else Text(str(number)))
    return Text(" ").join(parts)


def table(*headings: str, numbers: int = 0) -> Table:
    """A table whose last `numbers` columns are aligned to the right."""
    first_number = len(headings) - numbers
    columns = [
        Column(plain(heading), justify="right" if at >= first_number else "left", overflow="fold")
        for at, heading in enumerate(headings)
    ]
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
