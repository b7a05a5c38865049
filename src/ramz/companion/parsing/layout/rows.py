"""From a sheet's lines to rows without time stamps, bullets or comments."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ramz.companion.parsing import keywords
from ramz.companion.parsing.lines import names_a_question, stated
from ramz.companion.parsing.words import joined, split

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?(?:[aApP]\.?[mM]\b\.?|[قب]\.?\s?ظ\.?|(?:قبل|بعد).?از.?ظهر))?"
_DATE = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}"
MOMENT = re.compile(rf"{_DATE}|{_TIME}|\d{{1,2}}/\d{{1,2}}")
_BRACKETED = rf"\[[^\[\]]{{0,30}}?{_TIME}[^\[\]]{{0,30}}\]"
# WhatsApp, and Telegram's newer form.
_STAMPED = re.compile(
    rf"\s*(?:{_BRACKETED}|{_DATE}[,،]?\s{_TIME}\s[-–])\s*(?:(?P<sender>[^:]{{1,60}}):(?:\s|$))?"
)
# Telegram puts the sender on a line above the message.
_SENDER_ABOVE = re.compile(rf"(?P<sender>[^\[\]]{{1,60}})[,،]\s?{_BRACKETED}:?\s*$")
_NOTED_AT = re.compile(rf"\s*(?:{_DATE}[,،]?\s)?{_TIME}\s(?=.*[^\W\d])")
_EDITED = re.compile(r"<This message was edited>\s*$")
# The English box asks for "your #5 tiles".
_NUMBER_SIGN = re.compile(r"(?i)\b((?:your|where is|where are) )#(?=\d)")
_BULLET = re.compile(
    r" *(?:(?:[>◦▪▫‣⁃·●○■□►▶✓✔✅☑☐🔹🔸]\ufe0f?|\+ |(?:- )?\[[ xX]?\]|\(\d{1,3}\)"
    r"|\d\ufe0f?\u20e3|[-•](?=[^\W\d])|\d{1,3}[-–](?=\s|[^\W\d]{2}(?!ay))) *)+"
)


class Row(NamedTuple):
    """A line. One of a pasted message has its `sender`."""

    line: int
    text: str
    comment: str
    sender: str


def rows_of(lines: Sequence[str]) -> Iterator[Row]:
    sender = ""
    for number, line in enumerate(lines, 1):
        text = visible(line)
        if above := _SENDER_ABOVE.match(text):
            sender, text = above["sender"].strip(), ""
        elif stamp := _STAMPED.match(text):
            sender = (stamp["sender"] or "").strip()
            end = stamp.end()
            if sender and _is_content(sender, text[end:]):
                sender, end = "", stamp.start("sender")
            text = text[end:]
        elif stamp := _NOTED_AT.match(text):
            text = text[stamp.end() :]
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        # A table's first column may be headed `#`.
        text = re.sub(r'^([|\s"]*)#(?="? *([\t,;|،]).*\2)', r"\1turn", _EDITED.sub("", text))
        text, mark, comment = _NUMBER_SIGN.sub(r"\1", _unlabelled(text)).partition("#")
        if text.strip() or mark:
            yield Row(number, text, mark + comment, sender)


def visible(text: str) -> str:
    """Without direction marks, and with a space for each control character but the tab."""
    kinds = ((char, unicodedata.category(char)) for char in text)
    return "".join(
        " " if kind in ("Cc", "Cs", "Zl", "Zp") and char != "\t" else char
        for char, kind in kinds
        if kind != "Cf" or char in "\u200c\u200d"
    )


def _unlabelled(text: str) -> str:
    """Without the labels of `Q: where is 7? A: B`. Before an id, Q may be a player."""
    if re.search("[?؟]", text) or not names_a_question(split(text)):
        text = re.sub(r"^\s*[Qس]:", "", text)
    return re.sub(r"(?<=[?؟])\s*[Aج]:(?=\s*\S)", " ", text)


def _is_content(sender: str, rest: str) -> bool:
    """In `[21:03] players: 3`, nobody is named."""
    words = split(sender)
    if joined(words) in keywords.OWN:
        return not (split(rest) and stated(split(rest)))
    line = stated(words)
    return names_a_question(words) or bool(line and not line.words)
