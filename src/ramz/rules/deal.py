"""Everything that chance decides: the hands, the center and the order of the cards."""

from __future__ import annotations

import random
from dataclasses import dataclass

from ramz.rules.errors import MalformedError
from ramz.rules.pieces.questions import CARDS, Card
from ramz.rules.pieces.tiles import TILES, Code, check_supply
from ramz.rules.variant import Variant, code_length
from ramz.text import persian_digits


def check_length(code: Code, players: int) -> None:
    length = code_length(players)
    if len(code) != length:
        raise MalformedError(
            "code-length",
            f"with {players} players a code has {length} tiles, not {len(code)}",
            persian_digits(f"با {players} بازیکن، رمز {length} کاشی دارد، نه {len(code)} تا"),
        )


def chance_from(seed: int | str | random.Random | None) -> random.Random:
    """The system's secure randomness, unless there is a seed or a `Random` to use."""
    if isinstance(seed, random.Random):
        return seed
    return random.SystemRandom() if seed is None else random.Random(seed)


@dataclass(frozen=True, slots=True)
class Deal:
    """A legal deal. Two players have no center."""

    hands: tuple[Code, ...]
    center: Code | None
    deck: tuple[Card, ...]

    def __post_init__(self) -> None:
        players = len(self.hands)
        if Variant.of(players).has_center == (self.center is None):
            raise MalformedError(
                "center",
                "three or four players need a center code, and two players have none",
                "بازی سه‌نفره و چهارنفره رمز مرکزی دارد و بازی دونفره ندارد",
            )
        codes = (*self.hands, self.center) if self.center else self.hands
        for code in codes:
            check_length(code, players)
        check_supply(tile for code in codes for tile in code)
        if sorted(self.deck) != sorted(CARDS):
            raise MalformedError(
                "deck",
                "the deck must hold each of the 21 cards once",
                "دسته کارت باید هر ۲۱ کارت را دقیقاً یک بار داشته باشد",
            )

    @classmethod
    def shuffled(cls, players: int, seed: int | str | random.Random | None = None) -> Deal:
        """Deal at random, or repeatably from a seed or a `Random`."""
        variant = Variant.of(players)
        length, chance = variant.code_length, chance_from(seed)
        tiles = chance.sample(TILES, len(TILES))
        codes = [Code(tiles[at : at + length]) for at in range(0, len(tiles), length)]
        center = codes[players] if variant.has_center else None
        return cls(tuple(codes[:players]), center, tuple(chance.sample(CARDS, len(CARDS))))
