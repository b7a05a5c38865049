"""Reads a sheet's rows in order, each in the light of the heading or table above it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ramz.companion.parsing import keywords
from ramz.companion.parsing.answers import is_answer, read_answer
from ramz.companion.parsing.layout import speakers, tables, titles
from ramz.companion.parsing.layout.rows import Row
from ramz.companion.parsing.lines import (
    MOST_WORDS,
    Said,
    Stated,
    Words,
    blaming,
    listed,
    names_a_question,
    one_a_line,
    player_counts,
    question_in,
    stated,
    two_readings,
    unreadable,
    words_of,
)
from ramz.companion.parsing.spelling import Asked, count_tiles, find_question, read_tiles
from ramz.companion.parsing.vocabulary.labels import find_id, with_sum_ids
from ramz.companion.parsing.words import joined, number, split, split_cell, typed
from ramz.companion.sheet import MAX_ENTRIES, Role, SheetError, too_long
from ramz.rules import POSITIONS, QUESTIONS, Question
from ramz.text import Text

_MOST_TITLE_LINES = 5
# A full sheet, as many answers of your own, and the lines at its top.
_MOST_FACTS = 2 * MAX_ENTRIES + 20
_LOOK_AHEAD = 300
_MOST_WORDS_IN_A_TABLE = 300
_SEAT_NAME = re.compile(r"\s*Opponent ([1-3]) is:(.*)", re.IGNORECASE)


@dataclass
class Page:
    """What a sheet's lines say, before any name has its seat."""

    facts: list[Said | Stated] = field(default_factory=list)
    title: dict[int, str] = field(default_factory=dict)
    roles: dict[int, Role] = field(default_factory=dict)
    seat_names: dict[int, str] = field(default_factory=dict)
    # Lines that are only a comment, which may be Markdown's headings.
    comments: dict[int, Words] = field(default_factory=dict)
    headings: dict[int, Words] = field(default_factory=dict)
    rows: dict[int, Row] = field(default_factory=dict)
    doubts: list[tuple[int, Text]] = field(default_factory=list)

    @property
    def answers(self) -> list[Said]:
        return [fact for fact in self.facts if isinstance(fact, Said)]

    def stating(self, keyword: str) -> list[Stated]:
        return [it for it in self.facts if isinstance(it, Stated) and it.keyword == keyword]


def read_page(rows: Sequence[Row]) -> Page:
    reader = _Reader(rows)
    for row in rows:
        with blaming(row.line):
            reader.read(row)
        if len(reader.page.facts) > _MOST_FACTS:
            raise too_long()
    reader.close_question()
    return reader.page


class _Reader:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.page = Page(rows={row.line: row for row in rows})
        filled = [row for row in rows if split(row.text)]
        self._below = {row.line: under.text[:_LOOK_AHEAD] for row, under in pairwise(filled)}
        self._names = {name for row in filled if (name := _sure_name(split(row.text)))}
        self._length = next(filter(None, (_hand_length(split(row.text)) for row in filled)), 0)
        self._table: tables.Table | None = None
        self._heading: Words = ()
        # A question or a keyword that stood alone, and waits for the lines below it.
        self._question: tuple[Row, Question] | None = None
        self._keyword: Stated | None = None

    def read(self, row: Row) -> None:
        if self._verbatim(row):
            return
        row = row._replace(text=with_sum_ids(row.text, self._length))
        words = split(row.text)
        if len(words) > _MOST_WORDS_IN_A_TABLE:
            raise one_a_line()
        if row.comment:
            self._comment(row, words)
        if self._question and self._reply(row, words, *self._question):
            return
        if not words or re.fullmatch(r"[-|:+=\s]+|sep=.", row.text):
            return
        self.close_question()
        below = self._below.get(row.line, "")
        if self._keyword:
            self._state(row, self._keyword._replace(words=words))
        elif table := tables.header(row.text, below):
            self._table, self._heading = table, ()
            self.page.roles[row.line] = "names"
            people = table.people if isinstance(table, tables.ByQuestion) else []
            self.page.facts += [Stated("against", it, row.line) for it in map(_name, people)]
        elif self._table and (said := self._table.read(row)) is not None:
            self.page.facts += [it._replace(who=speakers.speaker(it.who)) for it in said]
        else:
            self._line(row, words_of(row.text), split(below))

    def close_question(self) -> None:
        if self._question:
            (row, question), self._question = self._question, None
            if not self.page.facts or self.page.facts[-1].line < row.line:
                with blaming(row.line):
                    read_answer([], question, len(POSITIONS))

    def _verbatim(self, row: Row) -> bool:
        """`title:` and `Opponent 2 is:` take the rest of their line as it stands."""
        label, colon, rest = (row.text + row.comment).partition(":")
        if seat := _SEAT_NAME.match(row.text + row.comment):
            self.page.seat_names[int(seat[1])] = " ".join(seat[2].split())
            self.page.facts.append(Stated("against", split(f"Opponent {seat[1]}"), row.line))
        elif colon and "#" not in label and joined(split(label)) in keywords.TITLE:
            self.page.title[row.line] = " ".join(rest.split())
        else:
            return False
        return True

    def _comment(self, row: Row, before: Words) -> None:
        words = split(row.comment.replace("#", " "))[:MOST_WORDS]
        if titles.looks_like_a_fact(words):
            self.page.roles[row.line] = "skipped"
        elif words and not before:
            self.page.comments[row.line] = words
            if player_counts(words):
                self.page.roles[row.line] = "skipped"
            if _is_name_alone(words) and not speakers.is_own(self._heading):
                self._heading = ()

    def _reply(self, row: Row, words: Words, asked: Row, question: Question) -> bool:
        """`Sara 25`, or just `25`, under a question."""
        # The `A:` of an answer is no position.
        keyword, alone = stated(words), split_cell(re.sub(r"^\s*[Aج]:", "", row.text))
        if question_in(words) or speakers.is_turn(words) or player_counts(words):
            return False
        if keyword and count_tiles(keyword.words) > 1:
            return False
        if self._listed(row, question, words):
            return True
        if not (words or row.text.strip() in ("-", "–")) or not is_answer(alone, question):
            return False
        who = speakers.ME if row.sender != asked.sender else self._heading
        self.page.facts.append(Said(row.line, who, question, alone, "heading", row.sender))
        return True

    def _listed(self, row: Row, question: Question, words: Words) -> bool:
        """Names that follow their question, each with its answer."""
        if not words or (is_answer(words, question) and not speakers.is_own(words[:1])):
            return False
        found = speakers.named_answers(words, question)
        for who, answer in found:
            self.page.facts.append(Said(row.line, who, question, answer, "after", row.sender))
        return bool(found)

    def _line(self, row: Row, words: Words, below: Words) -> None:
        page, keyword = self.page, stated(words)
        at_top = not page.facts and len(page.title) < _MOST_TITLE_LINES
        counts = set() if names_a_question(words) else player_counts(words)
        tiles = keyword and keyword.keyword in ("me", "wrong") and count_tiles(keyword.words) > 1
        if keyword and tiles:
            self._state(row, keyword)
        elif keyword and not keyword.words and keyword.keyword != "against" and _is_hand(below):
            self._keyword = keyword
        elif counts and titles.is_only_a_count(words) and not question_in(words):
            self._count(row, counts)
        elif keyword and keyword.keyword == "players" and is_roster(keyword.words):
            self._state(row, keyword)
        elif speakers.is_turn(words) or joined(words) in keywords.SECTIONS:
            page.roles[row.line] = "title"
        elif self._is_heading(row, words, below, at_top):
            self._heading = page.headings[row.line] = speakers.speaker(words)
            self._table, page.roles[row.line] = None, "names"
        # With its comment, or `Player #2 sum-all 15` would be a title.
        elif at_top and titles.is_title(row.text + row.comment.replace("#", " ")):
            page.title[row.line] = typed(words)
            if titles.is_doubtful(row.text):
                page.roles[row.line] = "skipped"
            self._count(row, counts)
        elif keyword and keyword.keyword == "against" and not names_a_question(words):
            self._state(row, keyword)
        elif asked := self._after_a_name(words) or find_question(words):
            self._answer(row, words, asked)
        elif row.sender and (joined(words).strip("!") in keywords.SMALL_TALK or _is_emoji(words)):
            page.roles[row.line] = "skipped"
        elif keyword:
            self._state(row, keyword)
        elif titles.starts_another_game(words):
            raise another_game()
        else:
            raise unreadable(words)

    def _after_a_name(self, words: Words) -> Asked | None:
        """`The range 5` is an answer by The, if other lines name The or it needs a name."""
        span = find_id(words)
        if not span or not is_answer(words[span.end :], span.question):
            return None
        name = words[: span.start]
        needed = not self._heading and any(
            number(line.words) in (3, 4) for line in self.page.stating("players")
        )
        alone = len(name) == 1 and name[0].typed.istitle() and span.end == 2
        if joined(name) in self._names or (needed and alone):
            return Asked(name, span.question, words[span.end :])
        return None

    def _count(self, row: Row, counts: set[int]) -> None:
        self.page.facts += [Stated("players", split(str(it)), row.line) for it in sorted(counts)]

    def _state(self, row: Row, line: Stated) -> None:
        if line.keyword != "against" and names_a_question(line.words):
            raise one_a_line()
        if line.keyword == "wrong" and self._heading and not speakers.is_own(self._heading):
            raise whose_declaration(typed(self._heading))
        if line.keyword == "me":
            self._heading = ()
        self._keyword = None
        self.page.facts.append(line._replace(line=row.line))

    def _is_heading(self, row: Row, words: Words, below: Words, at_top: bool) -> bool:
        """A name alone, above an answer that has none."""
        if row.sender or not _is_name_alone(words):
            return False
        asked, labelled = question_in(below), ":" in words[-1].tail
        if not asked:
            # An opponent who has not answered yet.
            return bool(self.page.headings) and labelled and not _is_hand(below)
        if asked.before and number(asked.before) is None and not speakers.is_turn(asked.before):
            return False
        if at_top and asked.after and not is_answer(asked.after, asked.question):
            return False
        if not at_top or labelled or speakers.is_own(speakers.speaker(words)):
            return True
        # A title, unless another heading follows.
        later = [split(it.text) for it in self.page.rows.values() if it.line > row.line]
        return bool(later[0]) and any(map(_is_name_alone, later))

    def _answer(self, row: Row, words: Words, asked: Asked) -> None:
        before, question, after = asked
        if names_a_question(after):
            raise one_a_line()
        introduced = any(joined(before) == joined(it.words) for it in self.page.stating("against"))
        who = before if introduced else speakers.speaker(before)
        unnamed = not who or number(who) is not None
        if unnamed and self._listed(row, question, after):
            return
        if unnamed and not after:
            self._question = row, question
        elif unnamed and self._heading:
            self.page.facts.append(Said(row.line, self._heading, question, after, "heading"))
        elif unnamed and isinstance(self._table, tables.ByQuestion) and self._table.people[1:]:
            raise SheetError(
                "columns",
                "this line is not laid out like the table above it; "
                "put each answer in its column, or start the line with who answered",
                "این خط مثل جدول بالایش چیده نشده؛ "
                "هر پاسخ را در ستون خودش بنویس، یا اول خط نام پاسخ‌دهنده را بیاور",
            )
        else:
            if joined(who) != joined(self._heading):
                self._heading = ()
            self.page.facts.append(Said(row.line, who, question, after, sender=row.sender))


def is_roster(words: Words) -> bool:
    """`me, Sara and Ali`."""
    names = listed(words)
    return len(names) > 1 and all(map(speakers.is_plain_name, names))


def _hand_length(words: Words) -> int:
    line = stated(words)
    try:
        return len(read_tiles(line.words)) if line and line.keyword == "me" else 0
    except SheetError:
        return 0


def _sure_name(words: Words) -> str:
    """What follows `against`, or stands before an id that no sentence holds, like `sum-all`."""
    ids = (at for at, word in enumerate(words) if "-" in word.key and word.key in QUESTIONS)
    name = words[1:] if words[0].key == "against" else words[: next(ids, 0)]
    return "" if name and name[-1].key in ("not", "non") else joined(name)


def _name(words: Words) -> Words:
    if name := speakers.speaker(words):
        return name
    raise speakers.not_a_name(words)


def _is_name_alone(words: Words) -> bool:
    name = speakers.without_fillers(words)
    if not speakers.is_plain_name(name) or question_in(words) or player_counts(words):
        return False
    if any(re.search("[\t|]", word.gap) for word in words[1:]):
        return False
    keyword = stated(words)
    stating = keyword and (keyword.keyword in ("against", "players") or count_tiles(words))
    return not (stating or speakers.is_turn(words) or titles.starts_another_game(words))


def _is_hand(words: Words) -> bool:
    return not stated(words) and count_tiles(words) > 1


def _is_emoji(words: Words) -> bool:
    return not re.search(r"\w", joined(words))


def another_game() -> SheetError:
    return SheetError(
        "two-games",
        "another game seems to start here; a sheet holds one game",
        "انگار از اینجا بازی دیگری شروع می‌شود؛ هر برگه برای یک بازی است",
    )


def whose_declaration(other: str) -> SheetError:
    return two_readings(
        "wrong",
        Text("your own declaration", "حدس خودت"),
        Text("an opponent's", "حدس حریف"),
        Text(
            f"a sheet holds only yours, so move it out from under {other!r} or remove it",
            "برگه فقط حدس‌های خودت را نگه می‌دارد؛ آن را زیر نام خودت بنویس یا پاکش کن",
        ),
    )
