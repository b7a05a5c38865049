"""Which opponent a name on a sheet stands for."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ramz.companion.parsing import keywords
from ramz.companion.parsing.lines import two_readings
from ramz.companion.parsing.words import Word, closest, joined, typed
from ramz.companion.sheet import SheetError
from ramz.rules import CODE_LENGTHS, Seat
from ramz.text import Text, isolate, persian_digits, quote

LONGEST_NAME = 60
_UNNAMED = re.compile("(?:opponent|حریف)([1-3])")
# Consonants are all that a name's Persian and Latin spellings reliably share.
_CONSONANTS = str.maketrans(
    "بپتطثسصشجچحهخدذزضظژرفقغکگلمنqcx", "bpttssssjkhhkdzzzzzrfggkglmngkk", "اآعئءأؤویaeiouyvw'-"
)


def key_of(name: Sequence[Word]) -> str:
    """The same for every way to type a name."""
    return re.sub(r"[\W_]", "", joined(name).removesuffix("'s")) or joined(name)


def check_pronoun(name: Sequence[Word], other: Sequence[Word]) -> None:
    """Refuse a `she` beside a name, since she may be either opponent."""
    if (key_of(name) in keywords.PRONOUNS) != (key_of(other) in keywords.PRONOUNS):
        first = quote(typed(other))
        raise two_readings(
            typed(name),
            Text(first, f"همان {isolate(first)}"),
            Text("another opponent", "حریفی دیگر"),
            Text(
                "spell one person's name one way, or give each of the two a line like "
                "'against Sara'",
                "نام هر کس را یک جور بنویس، یا برای هر کدام خطی مثل «مقابل سارا» اضافه کن",
            ),
        )


def alike(name: Sequence[Word], other: Sequence[Word]) -> bool:
    """Whether two names may be one person's."""
    short, long = sorted((key_of(name), key_of(other)), key=len)
    if (short in keywords.THE_OTHER) != (long in keywords.THE_OTHER):
        return True
    stem = re.sub(r"\d", "", short)
    if stem == re.sub(r"\d", "", long):
        return len(stem) > 1 and stem not in keywords.PLAYERS | keywords.THE_OTHER | {"team", "تیم"}
    fewer, more = sorted(([word.key for word in it] for it in (name, other)), key=len)
    if set(fewer) < set(more) or (len(short) == 1 and long.startswith(short)):
        return True
    if short.isascii() != long.isascii():
        return _skeleton(short) == _skeleton(long) and short.isalpha() and long.isalpha()
    if len(fewer) > 1 and fewer[:-1] == more[:-1] and len(fewer[-1]) == 1:
        return False  # `Sara K` and `Sara M`
    # One slip of the finger. Mina and Sina differ where nobody slips.
    return len(long) > 2 and short[0] == long[0] and _one_slip(short, long)


def _one_slip(short: str, long: str) -> bool:
    at = next((at for at, char in enumerate(short) if char != long[at]), len(short))
    swapped = short[:at] + short[at : at + 2][::-1] + short[at + 2 :]
    return long[at + 1 :] in (short[at:], short[at + 1 :]) or swapped == long


def _skeleton(key: str) -> str:
    letters = re.sub("(?<=[sckgz])h", "", key).translate(_CONSONANTS)
    return re.sub(r"(.)\1", r"\1", letters).removesuffix("h")


class Names:
    """Names take the seats in the order of their first lines. `Opponent 2` always has seat 2."""

    def __init__(self, players: int, written: Sequence[Sequence[Word]]) -> None:
        self._players, self._opponents = players, range(1, players)
        numbered = filter(None, (_UNNAMED.fullmatch(key_of(name)) for name in written))
        self._seats = {found[0]: int(found[1]) for found in numbered if int(found[1]) < players}
        self._names: dict[Seat, str] = {}
        self._has_name = len({key_of(name) for name in written if name}) > 1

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
        key = key_of(name)
        if key in keywords.THE_OTHER and len(self._opponents) == 1 and self._has_name:
            return self._opponents[0]
        if key in keywords.CENTER and len(self._opponents) > 1:
            raise SheetError(
                "center-answers",
                f"{quote(typed(name))} answers no questions; name the opponent who did",
                "رمز مرکزی به سؤالی پاسخ نمی‌دهد؛ نام حریفی را که پاسخ داده بنویس",
            )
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
            self._seats[key], self._names[free[0]] = (
                free[0],
                re.sub("(?<=.)['’]s$", "", typed(name)),
            )
        return self._seats[key]

    def _one_too_many(self, name: Sequence[Word]) -> SheetError:
        known = {key: self._names.get(seat, key) for key, seat in self._seats.items()}
        listed = ", ".join(map(quote, known.values()))
        if meant := closest(key_of(name), known, 0.6):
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
