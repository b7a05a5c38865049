"""Players' names."""

from __future__ import annotations

import re
import unicodedata

import grapheme

from ramz.api.errors import ApiError

MAX_GRAPHEMES = 24
# A family emoji is about ten code points; a tower of accents is one grapheme of any length.
_LONGEST_GRAPHEME = 16
# Messengers add direction marks unasked, and an override would turn its neighbors around.
_DIRECTION_MARKS = re.compile(r"[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
# Unicode's default-ignorable code points that are not marks, and the blank Braille pattern.
_BLANK = re.compile(
    r"[\s\xad\u115f\u1160\u180e\u200c\u200d\u2060-\u206f\u2800\u3164\uffa0\ufff0-\ufff8"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def clean_name(typed: str, longest: int = MAX_GRAPHEMES) -> str:
    """A name as it is stored and shown. The zero-width non-joiner stays."""
    name = " ".join(_DIRECTION_MARKS.sub("", typed).split())
    if any(unicodedata.category(it) in ("Cc", "Cs") for it in name):
        raise ApiError("name-characters")
    name = unicodedata.normalize("NFC", name)
    if _too_long(name, longest) or not any(map(_is_visible, name)):
        raise ApiError("name-length")
    return name


def _too_long(name: str, longest: int) -> bool:
    if len(name) > longest * _LONGEST_GRAPHEME:
        return True
    lengths = list(grapheme.grapheme_lengths(name))
    return len(lengths) > longest or any(length > _LONGEST_GRAPHEME for length in lengths)


def _is_visible(character: str) -> bool:
    return not _BLANK.match(character) and not unicodedata.category(character).startswith("M")
