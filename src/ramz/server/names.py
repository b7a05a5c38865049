"""Players' names."""

from __future__ import annotations

import unicodedata

import regex

from ramz.server.refusals import RefusedError

MAX_GRAPHEMES = 24
# A family emoji is about ten code points; a tower of accents is one grapheme of any length.
_LONGEST_GRAPHEME = 16
# Messengers add direction marks unasked, and an override would turn its neighbors around.
_DIRECTION_MARKS = regex.compile(r"[\p{Bidi_Control}\ufeff\u200b]")
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}]")
_VISIBLE = regex.compile(r"[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]")


def clean_name(typed: str) -> str:
    """A name as it is stored and shown. The zero-width non-joiner stays."""
    name = " ".join(_DIRECTION_MARKS.sub("", typed).split())
    if _FORBIDDEN.search(name):
        raise RefusedError("name-characters")
    name = unicodedata.normalize("NFC", name)
    graphemes = regex.findall(r"\X", name)
    too_long = len(graphemes) > MAX_GRAPHEMES or any(len(g) > _LONGEST_GRAPHEME for g in graphemes)
    if too_long or not _VISIBLE.search(name):
        raise RefusedError("name-length")
    return name
