"""Reading the JSON of a view."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, get_args

from ramz.rules.deal import check_length
from ramz.rules.errors import MalformedError
from ramz.rules.moves import Ask, Event
from ramz.rules.pieces.questions import CARDS, FACE_UP, Card
from ramz.rules.pieces.tiles import Code
from ramz.rules.standing import Ending, Standing
from ramz.rules.variant import Seat, Variant
from ramz.text import RamzError, isolate, quote

T = TypeVar("T")


def read(data: object) -> dict[str, Any]:
    """The fields of a `View`, by name."""
    fields = _Fields(data)
    variant = Variant.of(fields.read("players", _same), fields.read("rules", _same))

    def seat(value: object) -> Seat:
        return _among(range(variant.players), value)

    def code(value: object) -> Code:
        parsed = Code.parse(value)
        check_length(parsed, variant.players)
        return parsed

    def event(value: object) -> Event:
        parsed = Event.from_json(value)
        for named in (parsed.seat, *dict(parsed.answers)):
            seat(named)
        return parsed

    def hands(value: object) -> tuple[Code, ...]:
        codes = _each(code)(value)
        if len(codes) != variant.players:
            raise _unexpected(value)
        return codes

    moves = fields.read("moves", _each(event))
    standing = Standing(
        variant.players,
        variant.rules,
        turn=fields.optional("turn", seat),
        winners=fields.read("winners", _each(seat)),
        out=fields.read("out", _each(seat)),
        ending=fields.optional("ending", partial(_among, get_args(Ending))),
        asked=len(CARDS) - fields.read("cards_left", partial(_among, range(len(CARDS) + 1))),
        moves=len(moves),
    )
    own, face_up = fields.optional("seat", seat), fields.read("face_up", _each(Card.parse))
    return {
        "seat": own,
        "hand": fields.optional("hand", code) if own is None else fields.read("hand", code),
        "standing": standing,
        "face_up": face_up,
        "shown": fields.read("shown", _each(Card.parse))
        if "shown" in fields
        else fields.read("face_up", lambda _: _shown(face_up, moves)),
        "moves": moves,
        "center": fields.optional("center", code),
        "hands": fields.optional("hands", hands),
    }


def _shown(face_up: tuple[Card, ...], moves: tuple[Event, ...]) -> tuple[Card, ...]:
    """For a view that lacks `shown`. The cards are certain, and their order is one that fits."""
    asked = [event.move.question.card for event in moves if isinstance(event.move, Ask)]
    draws = min(len(asked), len(CARDS) - FACE_UP)
    if not len({*face_up, *asked}) == len(face_up) + len(asked) == FACE_UP + draws:
        raise MalformedError(
            "damaged-view",
            "these cards don't fit the questions that were asked",
            "این کارت‌ها با سؤال‌های پرسیده‌شده نمی‌خوانند",
        )
    # Take each question back. Those that were asked once the pile was empty drew no card.
    row, drawn = [*face_up, *asked[draws:]], list[Card]()
    for number in reversed(range(draws)):
        drawn.insert(0, row[number % FACE_UP])
        row[number % FACE_UP] = asked[number]
    return (*row, *drawn)


class _Fields:
    """A view's keys. A fault in a value is reported with the name of its key."""

    def __init__(self, data: object) -> None:
        if isinstance(data, str | bytes):
            with suppress(ValueError, RecursionError):
                data = json.loads(data)
        if not isinstance(data, Mapping):
            raise MalformedError(
                "not-a-view",
                f"a view is a JSON object, not {quote(data)}",
                "این داده نمای یک بازی نیست",
            )
        self._data = data

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def read(self, key: str, parse: Callable[[object], T]) -> T:
        en, fa = "it is missing", "وجود ندارد"
        if key in self._data:
            try:
                return parse(self._data[key])
            except RamzError as error:
                en, fa = error.text
        raise MalformedError(
            "damaged-view",
            f"the view's \"{key}\" can't be read: {en}",
            f"بخش {isolate(key)} در نمای بازی خوانده نمی‌شود: {fa}",
        )

    def optional(self, key: str, parse: Callable[[object], T]) -> T | None:
        return self.read(key, lambda value: None if value is None else parse(value))


def _same(value: object) -> object:
    return value


def _among(choices: Iterable[T], value: object) -> T:
    for choice in choices:
        # To Python, 1 and True are equal.
        if type(choice) is type(value) and choice == value:
            return choice
    raise _unexpected(value)


def _each(parse: Callable[[object], T]) -> Callable[[object], tuple[T, ...]]:
    def parse_all(values: object) -> tuple[T, ...]:
        if not isinstance(values, list):
            raise _unexpected(values)
        return tuple(map(parse, values))

    return parse_all


def _unexpected(value: object) -> MalformedError:
    return MalformedError(
        "damaged-view",
        f"{quote(value)} doesn't belong there",
        f"{isolate(quote(value))} نادرست است",
    )
