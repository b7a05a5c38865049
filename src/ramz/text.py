"""Wording in both of Ramz's languages, and the error that carries it."""

from __future__ import annotations

from typing import Literal, NamedTuple

Language = Literal["en", "fa"]

_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
_LONGEST_QUOTE = 40


class Text(NamedTuple):
    """One message in English and in Persian."""

    en: str
    fa: str

    def say(self, language: Language) -> str:
        return self.fa if language == "fa" else self.en


class RamzError(ValueError):
    """Bad input. `code` names the cause for programs, and `text` explains it to people."""

    def __init__(self, code: str, en: str, fa: str) -> None:
        super().__init__(code, en, fa)
        self.code = code
        self.text = Text(en, fa)

    def __str__(self) -> str:
        return self.text.en


def persian_digits(value: object) -> str:
    return str(value).translate(_PERSIAN_DIGITS)


def quote(value: object) -> str:
    """Someone's input, cut short and with control characters escaped, fit for any message."""
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    shown = repr(value).replace("\\u200c", "\u200c")
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


def isolate(value: object) -> str:
    """Keep a name or Latin letters in their own direction inside a Persian sentence."""
    return f"\u2068{value}\u2069"
