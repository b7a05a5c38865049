"""The twenty tiles, and the codes that they form."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

from ramz.rules.errors import MalformedError
from ramz.rules.pieces import svg
from ramz.rules.variant import CODE_LENGTHS
from ramz.text import isolate, persian_digits, quote

Color = Literal["b", "g", "w"]
POSITIONS = "ABCDE"


class Tile(NamedTuple):
    """A tile. Tiles sort as they lie in a code: by number, then black before white."""

    number: int
    color: Color

    @staticmethod
    def parse(text: str) -> Tile:
        """Read `0b`, `7w` or `5g`."""
        if text not in _BY_NAME:
            raise MalformedError(
                "unknown-tile",
                f"{quote(text)} is not a tile; tiles are written like 0b, 7w and 5g",
                f"{isolate(quote(text))} کاشی نیست؛ کاشی را مثل {isolate('0b, 7w, 5g')} بنویس",
            )
        return _BY_NAME[text]

    def __str__(self) -> str:
        return f"{self.number}{self.color}"

    def __repr__(self) -> str:
        return f"Tile.parse('{self}')"


_COLORS: tuple[Color, ...] = ("b", "w")
TILES = tuple(Tile(n, "g" if n == 5 else color) for n in range(10) for color in _COLORS)
_BY_NAME = {str(tile): tile for tile in TILES}
_COPIES = Counter(TILES)


def check_supply(tiles: Iterable[Tile]) -> None:
    """Refuse tiles that one box can't supply together."""
    for tile, count in Counter(tiles).items():
        if count > _COPIES[tile]:
            raise MalformedError(
                "repeated-tile",
                f"tile {tile} is used {count} times, but the game has {_COPIES[tile]}",
                f"کاشی {isolate(tile)} {persian_digits(count)} بار آمده، "
                f"ولی بازی فقط {persian_digits(_COPIES[tile])} تا از آن دارد",
            )


class Code(tuple[Tile, ...]):
    """A row of four or five tiles. It sorts itself."""

    __slots__ = ()

    def __new__(cls, tiles: Iterable[Tile]) -> Self:
        code = super().__new__(cls, sorted(tiles))
        if len(code) not in CODE_LENGTHS.values():
            raise MalformedError(
                "code-length",
                f"a code has 4 or 5 tiles, not {len(code)}",
                f"رمز ۴ یا ۵ کاشی دارد، نه {persian_digits(len(code))} تا",
            )
        check_supply(code)
        return code

    @classmethod
    def parse(cls, text: object) -> Self:
        """Read `0b 3b 3w 5g 9w`, with the tiles in any order."""
        if not isinstance(text, str):
            raise MalformedError(
                "not-a-code",
                f"a code is text like '0b 3b 3w 5g 9w', not {quote(text)}",
                f"رمز باید متنی مثل {isolate('0b 3b 3w 5g 9w')} باشد",
            )
        return cls(Tile.parse(word) for word in text.split())

    def __str__(self) -> str:
        return " ".join([f"{number}{color}" for number, color in self])

    def __repr__(self) -> str:
        return f"Code.parse('{self}')"

    def _repr_svg_(self) -> str:
        return svg.draw(POSITIONS, [svg.TileRow("", self)])
