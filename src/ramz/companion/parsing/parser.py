"""From a note sheet's text or file to a `Sheet`."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager

from ramz.companion.parsing.answers import read_answer
from ramz.companion.parsing.lines import KEYWORDS, Stated, classify, is_title, unreadable, words_of
from ramz.companion.parsing.names import Names
from ramz.companion.parsing.spelling import Asked, read_code, read_tiles
from ramz.companion.parsing.words import Word, joined, typed
from ramz.companion.sheet import MAX_LINES, Entry, Sheet, SheetError, check_answer, too_long
from ramz.inference import Fact
from ramz.rules import CODE_LENGTHS, Code, Question, code_length, spell
from ramz.text import RamzError, isolate, persian_digits

MAX_BYTES = 64 * 1024
_MOST_TITLE_LINES = 5
_LINE_BREAK = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_EXAMPLE_HANDS = {4: "me 1w 2w 3b 9b", 5: "me 1w 2w 3b 4w 9b"}
_Lines = dict[int, Asked | Stated]


def parse(source: str | bytes) -> Sheet:
    """Read a sheet. Anything wrong with it raises `SheetError`, which names the line."""
    title, lines = _classified(read_lines(source))
    players = _players(lines)
    hand = _hand(lines, players)
    named = [line.before if isinstance(line, Asked) else line.words for line in lines.values()]
    names = Names(players or 2, named)
    entries: dict[int, Entry] = {}
    told: list[Question] = []
    for number, line in lines.items():
        with _blaming(number):
            if isinstance(line, Asked):
                if fact := _fact(line, hand, names):
                    entries[number] = fact
                else:
                    told.append(line.question)
            elif line.keyword == "wrong":
                entries[number] = read_code(line.words, players or 2)
            elif line.keyword == "against":
                names.seat(line.words)
    return Sheet(
        players or 2, hand, names.all(), (*entries.values(),), (*entries,), title, (*told,)
    )


def read_lines(source: str | bytes) -> list[str]:
    """A sheet's lines, as its refusals number them."""
    return _LINE_BREAK.split(_decoded(source).removeprefix("\ufeff"))


def _decoded(source: str | bytes) -> str:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise SheetError(
            "too-large",
            f"a sheet is at most {MAX_BYTES // 1024} kB",
            f"برگه حداکثر {persian_digits(MAX_BYTES // 1024)} کیلوبایت است",
        )
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-32" if data.startswith(codecs.BOM_UTF32_LE) else "utf-16"]
    elif data.count(0) > len(data) // 8:
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    else:
        # What Windows calls ANSI in Iran.
        encodings = ["utf-8", "cp1256"]
    for encoding in encodings if isinstance(source, bytes) else ["utf-8"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise SheetError(
        "not-text",
        "this is not a text file; save the sheet as plain text",
        "این فایل متنی نیست؛ برگه را به شکل متن ساده ذخیره کن",
    )


def _classified(rows: list[str]) -> tuple[str, _Lines]:
    if len(rows) - (not rows[-1]) > MAX_LINES:
        raise too_long()
    title: dict[int, list[Word]] = {}
    lines: _Lines = {}
    for number, row in enumerate(rows, 1):
        with _blaming(number):
            if not (words := words_of(row)):
                continue
            line = classify(words)
            at_top = not lines and len(title) < _MOST_TITLE_LINES
            if at_top and is_title(row):
                title[number] = words
            elif line:
                lines[number] = line
            else:
                raise unreadable(words)
    # `Sara total 15` is no title on a sheet where Sara answers.
    answers = (line for line in lines.values() if isinstance(line, Asked))
    speakers = {joined(line.before[:1]) for line in answers}
    for number, words in title.items():
        if words[0].key in speakers and re.fullmatch(r"\d\d?", words[-1].key):
            with _blaming(number):
                raise unreadable(words)
    return " / ".join(map(typed, title.values())), lines


def _players(lines: _Lines) -> int | None:
    players = None
    for number, line in _stating("players", lines):
        with _blaming(number):
            said = joined(line.words, " ")
            count = int(said) if re.fullmatch("[0-9]{1,9}", said) else typed(line.words)
            code_length(count)
            if players not in (None, count):
                raise _said_twice("players")
            players = int(count)
    return players


def _hand(lines: _Lines, players: int | None) -> Code:
    hand = None
    for number, line in _stating("me", lines):
        with _blaming(number):
            if not players and len(read_tiles(line.words)) == CODE_LENGTHS[4]:
                raise SheetError(
                    "code-length",
                    "with 2 players a code has 5 tiles, not 4; add a tile, or the line 'players 4'",
                    f"در بازی دونفره رمز ۵ کاشی دارد، نه ۴ تا؛ یک کاشی یا خط "
                    f"{isolate('players 4')} را اضافه کن",
                )
            code = read_code(line.words, players or 2)
            if hand not in (None, code):
                raise _said_twice("me")
            hand = code
    if hand is None:
        example = _EXAMPLE_HANDS[code_length(players or 2)]
        raise SheetError(
            "no-hand",
            f"the sheet doesn't give your tiles; add a line like '{example}'",
            f"کاشی‌های خودت در برگه نیست؛ خطی مثل {isolate(example)} اضافه کن",
        )
    return hand


def _fact(line: Asked, hand: Code, names: Names) -> Fact | None:
    """An opponent's answer. One of your own is only checked against your tiles."""
    own = KEYWORDS.get(joined(line.before)) == "me"
    answer = read_answer(line.after, line.question, len(hand))
    fact = Fact(0 if own else names.seat(line.before), line.question, answer)
    check_answer(fact, len(hand))
    if own and answer != (truth := line.question.answer(hand)):
        raise SheetError(
            "own-answer",
            f"your own tiles answer {line.question} with {spell(truth)}, not {spell(answer)}",
            f"پاسخ کاشی‌های خودت به {isolate(line.question)} {isolate(spell(truth))} است، "
            f"نه {isolate(spell(answer))}",
        )
    return None if own else fact


def _stating(keyword: str, lines: _Lines) -> Iterator[tuple[int, Stated]]:
    for number, line in lines.items():
        if isinstance(line, Stated) and line.keyword == keyword:
            yield number, line


def _said_twice(keyword: str) -> SheetError:
    return SheetError(
        "said-twice",
        f"an earlier '{keyword}' line says otherwise; a sheet holds one game",
        f"خط {isolate(keyword)} پیش‌تر جور دیگری آمده؛ هر برگه برای یک بازی است",
    )


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except RamzError as error:
        en, fa = error.text
        blamed = SheetError(error.code, f"line {line}: {en}", f"خط {persian_digits(line)}: {fa}")
        blamed.line = line
        raise blamed from None
