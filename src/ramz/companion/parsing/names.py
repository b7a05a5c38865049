"""Which opponent a name on a sheet stands for."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ramz.companion.parsing.words import Word, closest, joined, typed
from ramz.companion.sheet import SheetError
from ramz.rules import CODE_LENGTHS, Seat
from ramz.text import isolate, persian_digits, quote

LONGEST_NAME = 60
_UNNAMED = re.compile("(?:opponent|حریف)([1-3])")


class Names:
    """Names take the seats in the order of their first lines. `Opponent 2` always has seat 2."""

    def __init__(self, players: int, written: Sequence[Sequence[Word]]) -> None:
        self._players, self._opponents = players, range(1, players)
        numbered = filter(None, (_UNNAMED.fullmatch(joined(name)) for name in written))
        self._seats = {found[0]: int(found[1]) for found in numbered if int(found[1]) < players}
        self._names: dict[Seat, str] = {}

    def all(self) -> tuple[str, ...]:
        return tuple(self._names.get(seat, "") for seat in self._opponents)

    def seat(self, name: Sequence[Word]) -> Seat:
        if not name and len(self._opponents) == 1:
            return self._opponents[0]
        if not name:
            raise SheetError(
                "missing-name",
                f"with {self._players} players, start the line with the name of who answered",
                "اول خط، نام کسی را که پاسخ داده بنویس",
            )
        key = joined(name)
        if key not in self._seats:
            free = [seat for seat in self._opponents if seat not in self._seats.values()]
            if not free:
                raise self._one_too_many(name)
            if len(typed(name)) > LONGEST_NAME:
                raise SheetError(
                    "name-length",
                    f"{quote(typed(name))} is too long for a name",
                    f"{isolate(quote(typed(name)))} برای نام بیش از حد طولانی است",
                )
            self._seats[key], self._names[free[0]] = free[0], typed(name)
        return self._seats[key]

    def _one_too_many(self, name: Sequence[Word]) -> SheetError:
        known = {key: self._names.get(seat, key) for key, seat in self._seats.items()}
        listed = ", ".join(map(quote, known.values()))
        if meant := closest(joined(name), known, 0.6):
            fix = f"did you mean {quote(known[meant])}?"
            fix_fa = f"منظورت {isolate(quote(known[meant]))} بود؟"
        elif self._players + 1 in CODE_LENGTHS:
            line = f"players {self._players + 1}"
            fix, fix_fa = f"should it say '{line}'?", f"نباید {isolate(line)} بنویسی؟"
        else:
            fix, fix_fa = "write 'me' for yourself", f"برای خودت بنویس {isolate('me')}"
        return SheetError(
            "too-many-names",
            f"{quote(typed(name))} is one name too many: "
            f"this sheet is for {self._players} players, you and {listed}; {fix}",
            f"نام {isolate(quote(typed(name)))} اضافه است: "
            f"این برگه {persian_digits(self._players)} بازیکن دارد، "
            f"تو و {isolate(listed)}؛ {fix_fa}",
        )
