"""From a note sheet's text or file to a `Sheet`."""

from __future__ import annotations

import codecs
import re
from dataclasses import replace
from itertools import combinations

from ramz.companion.parsing.answers import read_answer
from ramz.companion.parsing.exports import read_export
from ramz.companion.parsing.layout import attribution, doubts
from ramz.companion.parsing.layout.reader import Page, is_roster, read_page
from ramz.companion.parsing.layout.rows import rows_of
from ramz.companion.parsing.layout.speakers import is_own
from ramz.companion.parsing.lines import Said, Stated, Words, blaming, listed
from ramz.companion.parsing.names import Names, alike, check_pronoun, key_of
from ramz.companion.parsing.spelling import read_code, read_tiles
from ramz.companion.parsing.words import AND, joined, number, split, typed
from ramz.companion.sheet import Entry, Role, Sheet, SheetError, check_answer
from ramz.inference import Fact
from ramz.rules import CODE_LENGTHS, Code, Question, code_length, spell
from ramz.text import Text, isolate, persian_digits, quote

MAX_BYTES = 64 * 1024
# Room for the most entries that a sheet holds, with your own answers and empty lines between.
_MOST_LINES = 2000
_LINE_BREAK = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_EXAMPLE_HANDS = {4: "me 1w 2w 3b 9b", 5: "me 1w 2w 3b 4w 9b"}
_ROLES: dict[str, Role] = {"players": "players", "me": "hand", "against": "names"}
_YOU_AMONG_THEM = Text(
    "these were read as all the players, you among them",
    "این نام‌ها همهٔ بازیکن‌ها حساب شدند، یعنی خودت هم یکی از آن‌هایی",
)
_NONE_NOT_NINE = Text("'نه' was read as 0, not as 9", "«نه» صفر حساب شد؛ برای عدد نُه بنویس ۹")


def parse(source: str | bytes) -> Sheet:
    """Read a sheet. Anything wrong with it raises `SheetError`, which names the line."""
    lines = _within_limit(read_lines(source))
    if saved := read_export(lines):
        return saved
    page = read_page([*rows_of(lines)])
    doubts.check_passed_over(page)
    given = _players(page)
    attribution.follow_own_name(page)
    counted = None if given else _side_by_side(page)
    players = given or counted
    hand = _hand(page, players)
    attribution.drop_turn_numbers(page, players)
    attribution.follow_comments(page, players)
    attribution.follow_senders(page, players or 2, hand)
    attribution.share_out(page, players)
    doubts.check_stray_words(page)
    doubts.check_not_you(page, hand, counted=bool(counted) and len(hand) == code_length(2))
    sheet = _sheet(page, players or 2, hand)
    if not players:
        doubts.check_two_players(page)
    if sheet.variant.has_center:
        _check_names(page)
    return replace(sheet, doubts=tuple(sorted(set(page.doubts))))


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


def _within_limit(lines: list[str]) -> list[str]:
    if len(lines) - (not lines[-1]) > _MOST_LINES:
        raise SheetError(
            "too-many-lines",
            f"a sheet has at most {_MOST_LINES} lines",
            f"برگه حداکثر {persian_digits(_MOST_LINES)} خط دارد",
        )
    return lines


def _sheet(page: Page, players: int, hand: Code) -> Sheet:
    written = [said.who for said in page.answers] + [it.words for it in page.stating("against")]
    names = Names(players, [name for name in written if not is_own(name)])
    entries: list[tuple[int, Entry]] = []
    told: list[Question] = []
    roles: list[tuple[int, Role]] = [*page.roles.items()]
    roles += [(line, "title") for line in page.title]
    for fact in page.facts:
        with blaming(fact.line):
            if isinstance(fact, Said) and (entry := _fact(fact, hand, names)):
                entries.append((fact.line, entry))
                if (
                    joined(fact.answer) == "نه"
                    and entry.question.kind == "sum"
                    and not entry.answer
                ):
                    page.doubts.append((fact.line, _NONE_NOT_NINE))
            elif isinstance(fact, Said):
                told.append(fact.question)
                roles.append((fact.line, "told"))
            elif fact.keyword == "wrong":
                entries.append((fact.line, read_code(fact.words, players)))
            else:
                roles.append((fact.line, _ROLES[fact.keyword]))
                if fact.keyword == "against" and not is_own(fact.words):
                    names.seat(fact.words)
    return Sheet(
        players,
        hand,
        tuple(page.seat_names.get(seat, name) for seat, name in enumerate(names.all(), 1)),
        tuple(entry for _, entry in entries),
        tuple(line for line, _ in entries),
        " / ".join(filter(None, page.title.values())),
        tuple(told),
        tuple(sorted(set(roles))),
    )


def _players(page: Page) -> int | None:
    # On a sheet for two, `against Sara and Ali` is a team.
    if not any(number(it.words) == 2 for it in page.stating("players")):
        page.facts = [it for fact in page.facts for it in _one_by_one(fact)]
    lines = page.stating("players")
    # A count on a line of its own outweighs one in the title.
    if own_lines := [it for it in lines if it.line not in page.title]:
        page.facts = [it for it in page.facts if it.line not in page.title]
        lines = own_lines
    players = None
    for line in [it for it in lines if not is_roster(it.words)] or lines:
        with blaming(line.line):
            count = _count(line.words)
            code_length(count)
            if players not in (None, count):
                raise _said_twice("players")
            players = int(count)
        if is_roster(line.words) and not any(map(is_own, listed(line.words))):
            page.doubts.append((line.line, _YOU_AMONG_THEM))
    return players


def _count(words: Words) -> int | str:
    if not is_roster(words):
        return number(words) or typed(words)
    return len(listed(words))


def _one_by_one(fact: Said | Stated) -> list[Said | Stated]:
    """`against Sara and Ali` gives two names and a count. `O'Neil, Jr` is one name."""
    if isinstance(fact, Said) or fact.keyword != "against" or not is_roster(fact.words):
        return [fact]
    if AND.isdisjoint(word.key for word in fact.words):
        return [fact]
    others = [fact._replace(words=name) for name in listed(fact.words) if not is_own(name)]
    return [Stated("players", split(str(len(others) + 1)), fact.line), *others]


def _side_by_side(page: Page) -> int | None:
    """The count of players, where a table or a line such as `range: Sara 7, Ali 5` shows it."""
    heads = [line.words for line in page.stating("against") if page.roles.get(line.line) == "names"]
    groups: dict[Question | None, list[Words]] = {None: heads}
    for said in page.answers:
        if said.by in ("column", "after", "heading"):
            groups.setdefault(None if said.by == "column" else said.question, []).append(said.who)
    most = max(
        len({key_of(it) for it in names if it and not is_own(it)}) for names in groups.values()
    )
    return min(most + 1, max(CODE_LENGTHS)) if most > 1 else None


def _check_names(page: Page) -> None:
    """Names that are alike leave a doubt, unless the sheet sets them side by side."""
    first: dict[str, tuple[int, Words]] = {}
    groups: dict[Question | None, set[str]] = {}
    for fact in page.facts:
        name = fact.who if isinstance(fact, Said) else fact.words
        if (isinstance(fact, Said) or fact.keyword == "against") and not is_own(name):
            first.setdefault(key_of(name), (fact.line, name))
            question = fact.question if isinstance(fact, Said) else None
            groups.setdefault(question, set()).add(key_of(name))
    for one, other in combinations(first, 2):
        if not any({one, other} <= group for group in groups.values()):
            (line, name), (_, earlier) = first[other], first[one]
            with blaming(line):
                check_pronoun(name, earlier)
            if alike(name, earlier):
                a, b = quote(typed(earlier)), quote(typed(name))
                doubt = Text(
                    f"{a} and {b} were read as two opponents",
                    f"{isolate(a)} و {isolate(b)} دو حریف جدا حساب شدند",
                )
                page.doubts.append((line, doubt))


def _hand(page: Page, players: int | None) -> Code:
    hand = None
    for line in page.stating("me"):
        with blaming(line.line):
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


def _fact(line: Said, hand: Code, names: Names) -> Fact | None:
    """An opponent's answer. One of your own is only checked against your tiles."""
    own = is_own(line.who)
    answer = read_answer(line.answer, line.question, len(hand))
    fact = Fact(0 if own else names.seat(line.who), line.question, answer)
    check_answer(fact, len(hand))
    if own and answer != (truth := line.question.answer(hand)):
        raise SheetError(
            "own-answer",
            f"your own tiles answer {line.question} with {spell(truth)}, not {spell(answer)}",
            f"پاسخ کاشی‌های خودت به {isolate(line.question)} {isolate(spell(truth))} است، "
            f"نه {isolate(spell(answer))}",
        )
    return None if own else fact


def _said_twice(keyword: str) -> SheetError:
    return SheetError(
        "said-twice",
        f"an earlier '{keyword}' line says otherwise; a sheet holds one game",
        f"خط {isolate(keyword)} پیش‌تر جور دیگری آمده؛ هر برگه برای یک بازی است",
    )
