"""Codes, views and games as SVG, which a notebook shows by itself."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

# A tile's number and color.
Face = tuple[int, str]

_TILE_COLORS = {"b": ("#1b1d24", "#fff"), "w": ("#fff", "#1b1d24"), "g": ("#13794a", "#fff")}
_FACE_DOWN = ("#0c7470", "#f6b73c")
_PAPER, _INK = "#fbf5e6", "#1b2733"
_MARGIN, _LABEL, _TILE_WIDTH, _TILE_HEIGHT, _GAP, _LINE = 12, 64, 30, 40, 5, 18
# A little more than the width of a letter in a 13-pixel monospace font.
_LETTER = 8


class TileRow(NamedTuple):
    """A labelled row of tiles, in which None lies face down."""

    label: str
    tiles: Sequence[Face | None]


def draw(positions: str, rows: Sequence[TileRow], lines: Sequence[str] = ()) -> str:
    """Rows of tiles under their positions, and then lines of text."""
    left = _MARGIN + _LABEL * any(row.label for row in rows)
    columns = [left + at * (_TILE_WIDTH + _GAP) for at in range(len(rows[0].tiles))]
    top = _MARGIN + _LINE
    parts = [
        _text(x + _TILE_WIDTH // 2, top - _GAP, position, 'text-anchor="middle"')
        for x, position in zip(columns, positions, strict=False)
    ]
    for label, tiles in rows:
        parts.append(_text(_MARGIN, top + _TILE_HEIGHT // 2 + _GAP, label))
        parts += [_tile(x, top, tile) for x, tile in zip(columns, tiles, strict=True)]
        top += _TILE_HEIGHT + _GAP
    parts += [_text(_MARGIN, top + _LINE * at, line) for at, line in enumerate(lines, 1)]
    longest = max(map(len, lines), default=0)
    width = _MARGIN + max(columns[-1] + _TILE_WIDTH, _MARGIN + _LETTER * longest)
    height = _MARGIN + top + _LINE * len(lines)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="monospace" font-size="13" fill="{_INK}">'
        f'<rect width="{width}" height="{height}" rx="10" fill="{_PAPER}"/>{"".join(parts)}</svg>'
    )


def _tile(x: int, y: int, tile: Face | None) -> str:
    face, ink = _TILE_COLORS[tile[1]] if tile else _FACE_DOWN
    style = f'text-anchor="middle" font-size="22" font-weight="bold" fill="{ink}"'
    number = _text(x + _TILE_WIDTH // 2, y + 28, str(tile[0]) if tile else "?", style)
    title = f"{tile[0]}{tile[1]}" if tile else "face down"
    return (
        f'<g><title>{title}</title><rect x="{x}" y="{y}" width="{_TILE_WIDTH}" '
        f'height="{_TILE_HEIGHT}" rx="5" fill="{face}" stroke="{_INK}"/>{number}</g>'
    )


def _text(x: int, y: int, text: str, style: str = "") -> str:
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")
    return f'<text x="{x}" y="{y}" {style}>{escaped}</text>'
