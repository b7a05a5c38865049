"""All that differs between table sizes and rule sets. Other code reads these traits by name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ramz.rules.errors import MalformedError
from ramz.text import isolate, persian_digits, quote

Seat = int
RuleSet = Literal["first-wins", "equal-turns"]
RULE_SETS: tuple[RuleSet, ...] = ("first-wins", "equal-turns")


@dataclass(frozen=True, slots=True)
class Variant:
    """The traits of one table size under one rule set. Get one with `Variant.of`."""

    players: int
    rules: RuleSet
    code_length: int
    # Everyone races for a center code. Without one, each seat must name its opponent's hand.
    has_center: bool
    # The asker answers their own question too.
    asker_answers: bool
    # A wrong declaration puts its seat out. Otherwise it costs only the turn.
    one_try: bool
    # The others learn only whether a declaration was right, and its maker sees the center.
    secret_declarations: bool
    # After a right declaration, the higher seats that are still in each have a last turn.
    last_turns: bool
    # Resigning before anyone has been right gives the opponent the win.
    resigning_concedes: bool

    @staticmethod
    def of(players: object, rules: object = "first-wins") -> Variant:
        """The variant for a table. The rule set decides only `last_turns`."""
        if not isinstance(players, int) or players not in CODE_LENGTHS:
            raise MalformedError(
                "player-count",
                f"a game has 2, 3 or 4 players, not {quote(players)}",
                f"بازی ۲، ۳ یا ۴ بازیکن دارد، نه {isolate(persian_digits(quote(players)))}",
            )
        if rules not in RULE_SETS:
            raise MalformedError(
                "unknown-rules",
                f"{quote(rules)} is not a rule set; use first-wins or equal-turns",
                f"قانونی به نام {isolate(quote(rules))} وجود ندارد",
            )
        return VARIANTS[players, rules]

    def responders(self, asker: Seat) -> tuple[Seat, ...]:
        """The seats that answer a question."""
        return tuple(seat for seat in range(self.players) if seat != asker or self.asker_answers)


CODE_LENGTHS = {2: 5, 3: 5, 4: 4}
VARIANTS = {
    (players, rules): Variant(
        players,
        rules,
        length,
        has_center=players > 2,
        asker_answers=players == 4,
        one_try=players > 2,
        secret_declarations=players > 2,
        last_turns=players > 2 or rules == "equal-turns",
        resigning_concedes=players == 2,
    )
    for players, length in CODE_LENGTHS.items()
    for rules in RULE_SETS
}


def code_length(players: object) -> int:
    """The tiles in a code at a table of that size."""
    return Variant.of(players).code_length


def responders(players: int, asker: Seat) -> tuple[Seat, ...]:
    """The seats that answer a question at a table of that size."""
    return Variant.of(players).responders(asker)
