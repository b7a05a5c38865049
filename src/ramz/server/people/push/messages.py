"""What a notification says. It has fixed words and an address: no tile, and no name."""

from __future__ import annotations

import hashlib
import json
from typing import Literal

Kind = Literal["turn", "match", "round"]

# Seconds for which each is worth delivering. A turn's clock may cut that short.
LIFETIMES: dict[Kind, float] = {"turn": 86_400, "match": 120, "round": 900}

_WORDS: dict[Kind, dict[str, tuple[str, str]]] = {
    "turn": {
        "en": ("Your turn", "A game of Ramz is waiting for your move."),
        "fa": ("نوبت توست", "یک بازی رمز منتظر حرکت توست."),
    },
    "match": {
        "en": ("A rival is found", "Your duel is ready. Come to the table."),
        "fa": ("حریف پیدا شد", "بازی‌ات آماده است. بیا سر میز."),
    },
    "round": {
        "en": ("A new round has begun", "See where you play next."),
        "fa": ("دور تازه شروع شد", "ببین بازی بعدی‌ات کجاست."),
    },
}


def content(kind: Kind, address: str, language: str) -> bytes:
    title, body = _WORDS[kind][language]
    fields = {"kind": kind, "address": address, "lang": language, "title": title, "body": body}
    return json.dumps(fields, ensure_ascii=False).encode()


def topic(address: str, secret: str) -> str:
    """A service keeps only the newest message of a topic.

    It is sent in the clear, so it must neither give a table away nor link the people at one.
    """
    return hashlib.sha256(f"{secret} {address}".encode()).hexdigest()[:32]
