"""The `ramz-game` format: a deal and its moves, as plain JSON values."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ramz.rules.deal import Deal
from ramz.rules.errors import RecordError
from ramz.rules.moves import Event, Json
from ramz.rules.pieces.questions import Card
from ramz.rules.pieces.tiles import Code
from ramz.rules.variant import RuleSet, Seat
from ramz.text import RamzError, isolate, persian_digits, quote

FORMAT = "ramz-game"
VERSION = 1


def write(deal: Deal, rules: RuleSet, moves: Iterable[Event]) -> Json:
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": rules,
        "hands": [str(hand) for hand in deal.hands],
        **({"center": str(deal.center)} if deal.center else {}),
        "deck": [str(card) for card in deal.deck],
        "moves": [{"seat": event.seat, **event.move.to_json()} for event in moves if event.move],
    }


def decode(data: bytes | str) -> object:
    """A file's JSON, in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    try:
        return json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except (ValueError, RecursionError):
        raise RecordError(
            "not-json",
            "this is not a Ramz game record: it can't be read as JSON text",
            "این یک فایل بازی نیست: متن آن خوانده نمی‌شود",
        ) from None


def _not_json(error: json.JSONDecodeError) -> RecordError:
    text = error.doc.strip()
    if not text:
        return RecordError(
            "not-json",
            "this file is empty; save or copy the game record again",
            "این فایل خالی است؛ فایل بازی را دوباره ذخیره یا کپی کن",
        )
    for fence in ("```", "~~~"):
        if any(line.lstrip().startswith(fence) for line in text.splitlines()):
            return RecordError(
                "not-json",
                f"this text is wrapped in a Markdown fence; keep only what is between the {fence}",
                f"این متن داخل قاب کد ({isolate(fence)}) است؛ فقط متنِ داخل قاب را نگه دار",
            )
    return RecordError(
        "not-json",
        f"this is not a whole Ramz game record: its JSON breaks off at line {error.lineno}",
        f"این فایل بازی ناقص است: خط {persian_digits(error.lineno)} آن خراب است",
    )


def read(data: object) -> tuple[Deal, object, list[Any]]:
    """A record's deal, with its rule set and moves still unchecked."""
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise RecordError(
            "not-a-record",
            f'this is not a Ramz game record: it lacks "format": "{FORMAT}"',
            "این یک فایل بازی نیست",
        )
    version = _field(data, "version", int)
    if version > VERSION:
        raise RecordError(
            "newer-record",
            f"this record has version {quote(version)}, from a newer Ramz; update Ramz to open it",
            "این فایل با نسخه تازه‌تری از برنامه ساخته شده؛ برای باز کردنش برنامه را به‌روز کن",
        )
    if version != VERSION:
        raise _bad_field("version")
    deal = Deal(
        hands=tuple(Code.parse(hand) for hand in _field(data, "hands", list)),
        center=None if data.get("center") is None else Code.parse(data["center"]),
        deck=tuple(Card.parse(card) for card in _field(data, "deck", list)),
    )
    return deal, _field(data, "rules", str), _field(data, "moves", list)


def seat_of(move: Mapping[str, Any]) -> Seat:
    seat: Seat = _field(move, "seat", int)
    return seat


@contextmanager
def blaming(move: int | None = None) -> Iterator[None]:
    """Report any fault as the record's, naming the move if there is one."""
    try:
        yield
    except RamzError as error:
        en, fa = error.text
        if move is not None:
            en = f"move {move}: {en}"
            fa = f"حرکت {persian_digits(move)} در این فایل با قانون بازی نمی‌خواند ({fa})"
        raise RecordError(error.code, en, fa) from None


def _field(data: Mapping[str, Any], key: str, kind: type) -> Any:
    value = data.get(key)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _bad_field(key)
    return value


def _bad_field(key: str) -> RecordError:
    return RecordError(
        "damaged-record",
        f'"{key}" is missing from the record, or damaged',
        f"بخش {isolate(key)} در فایل بازی نیست یا خراب است",
    )
