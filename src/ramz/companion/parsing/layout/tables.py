"""Tables: CSV, Markdown, a paste from a spreadsheet, or columns lined up with spaces."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ramz.companion.parsing import keywords
from ramz.companion.parsing.answers import is_answer
from ramz.companion.parsing.layout.rows import Row
from ramz.companion.parsing.layout.titles import looks_like_a_fact
from ramz.companion.parsing.lines import (
    MOST_WORDS,
    Said,
    Words,
    names_a_question,
    one_a_line,
    question_in,
    stated,
    two_readings,
    words_of,
    write_this,
)
from ramz.companion.parsing.spelling import Asked, count_tiles, find_question
from ramz.companion.parsing.vocabulary.labels import find_id
from ramz.companion.parsing.words import joined, number, split, split_cell
from ramz.companion.sheet import SheetError
from ramz.rules import Question
from ramz.text import Text, persian_digits

_Kind = Literal["question", "answer", "name", "asker", "turn", "note", "empty", "person"]
_LABELS: dict[str, _Kind] = {
    "": "empty",
    **dict.fromkeys(keywords.QUESTION_COLUMN, "question"),
    **dict.fromkeys(keywords.ANSWER_COLUMN, "answer"),
    **dict.fromkeys(keywords.NAME_COLUMN, "name"),
    **dict.fromkeys(keywords.ASKER_COLUMN, "asker"),
    **dict.fromkeys(keywords.TURN_COLUMN, "turn"),
    **dict.fromkeys(keywords.NOTE_COLUMN, "note"),
}
_SPACES = ("  ", " ")
_DELIMITERS = ("\t", "|", ";", "؛", ",", "،", *_SPACES)
_MOST_COLUMNS = 30


@dataclass(frozen=True)
class ByQuestion:
    """A row for each question, with a column for each player or one for whoever is named."""

    delimiter: str
    kinds: list[_Kind]
    heads: list[Words]

    @property
    def people(self) -> list[Words]:
        return [head for head, kind in zip(self.heads, self.kinds, strict=True) if kind == "person"]

    def read(self, row: Row) -> list[Said] | None:
        """None for a line that is not one of the table's."""
        cells, at = self._cells(row.text), self.kinds.index("question")
        if len(cells) <= at or count_tiles(split(row.text)) > 3:
            return None
        asked = find_question(words_of(cells[at]))
        if not asked or asked.after or (asked.before and number(asked.before) is None):
            return None
        whole = not self.people and find_id(split(row.text))
        if whole and whole.question != asked.question and not cells[at].strip(' "').count(" "):
            return None  # `Sara,sum,left,7`
        if self.kinds[-1] == "answer":
            last = len(self.kinds) - 1
            cells[last:] = [" ".join(cells[last:])]
        _check_width(cells, self.kinds, self.delimiter, exact=bool(self.people))
        filled = list(zip(self.kinds, self.heads, cells, strict=False))
        if any(kind == "note" and looks_like_a_fact(split(cell)) for kind, _, cell in filled):
            raise one_a_line()
        if self.people:
            answers = [(head, cell) for kind, head, cell in filled if kind == "person"]
            return [it for who, cell in answers for it in _answer(row, who, asked.question, cell)]
        named = {kind: cell for kind, _, cell in filled}
        who = named.get("name", "")
        if not split(who) and split(asker := named.get("asker", "")):
            who = f"{asker} asked"
        answer = split_cell(named.get("answer", ""))
        return [Said(row.line, words_of(who), asked.question, answer, sender=row.sender)]

    def _cells(self, text: str) -> list[str]:
        if self.delimiter in _SPACES and (asked := question_in(split(text))):
            return self._spaced(text, asked)
        return cells_of(text, self.delimiter)

    def _spaced(self, text: str, asked: Asked) -> list[str]:
        """A question may have spaces of its own, so its cell takes all that belongs to it."""
        cells, at = cells_of(text, self.delimiter), self.kinds.index("question")
        for end in range(min(len(cells), MOST_WORDS), at, -1):
            found = question_in(split(question := " ".join(cells[at:end])))
            if found and found.question == asked.question and not found.after:
                return [*cells[:at], question, *cells[end:]]
        return cells


@dataclass(frozen=True)
class ByPlayer:
    """A row for each player, with a column for each question."""

    delimiter: str
    questions: list[Question]

    def read(self, row: Row) -> list[Said] | None:
        name, *cells = cells_of(row.text, self.delimiter)
        words = split(row.text)
        keyword = stated(words_of(name))
        if not cells or names_a_question(words) or count_tiles(words) > 3:
            return None
        if keyword and keyword.keyword != "me" and not keyword.words:
            return None
        kinds: list[_Kind] = ["answer" for _ in self.questions]
        _check_width([name, *cells], ["name", *kinds], self.delimiter, exact=True)
        answers = zip(self.questions, cells, strict=False)
        return [it for asked, cell in answers for it in _answer(row, words_of(name), asked, cell)]


Table = ByQuestion | ByPlayer


def header(text: str, below: str) -> Table | None:
    """The table that a line heads, if it heads one."""
    found = [it for it in _DELIMITERS if it in text.rstrip()]
    for delimiter in [it for it in found if it not in _SPACES] or found[:1]:
        heads: list[Words] = [split_cell(cell) for cell in cells_of(text, delimiter)]
        while heads and not heads[-1]:
            heads.pop()
        if not 1 < len(heads) <= _MOST_COLUMNS or max(map(len, heads)) > MOST_WORDS:
            continue
        if table := _by_player(heads, delimiter, below) or _by_question(heads, delimiter, below):
            return table
    return None


def cells_of(text: str, delimiter: str) -> list[str]:
    if delimiter in _SPACES:
        return re.split(rf"\s{{{len(delimiter)},}}", text.strip())
    if delimiter == "|":
        return text.strip().removeprefix("|").removesuffix("|").split("|")
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True)) or [""]


def in_cells(row: Row, question: Question) -> bool:
    """Whether a line without a name is a question and then several cells that each answer it."""
    for delimiter in _DELIMITERS[: -len(_SPACES)]:
        first, *rest = cells_of(row.text, delimiter)
        answers = [words for words in map(split_cell, rest[:MOST_WORDS]) if words]
        if len(answers) > 1 and (asked := question_in(split(first))) and not asked.after:
            return all(is_answer(answer, question) for answer in answers)
    return False


def _by_player(heads: list[Words], delimiter: str, below: str) -> ByPlayer | None:
    if _LABELS.get(joined(heads[0])) not in ("name", "empty"):
        return None
    if delimiter not in below or names_a_question(split(below)):
        return None
    found = [question_in(head) for head in heads[1:]]
    questions = [it.question for it in found if it and not it.before and not it.after]
    if len(questions) < len(found):
        return None
    # In `opponent, sum-all` the answer is missing, and `,range` may head a list of names.
    return ByPlayer(delimiter, questions) if len(questions) > 1 or heads[0] else None


def _by_question(heads: list[Words], delimiter: str, below: str) -> ByQuestion | None:
    kinds = [_LABELS.get(joined(head), "person") for head in heads]
    if names_a_question([word for head in heads for word in head]):
        return None
    if delimiter == " " and "empty" in kinds:
        return None
    if "question" not in kinds:
        under = cells_of(below, delimiter)
        at = kinds.index("empty") if "empty" in kinds else 0
        asked = at < len(under) and question_in(split(under[at]))
        if not asked or asked.before or asked.after or delimiter == " ":
            return None
        if "empty" in kinds:
            kinds[at] = "question"
        elif delimiter in "\t|  " and len(under) == len(heads) + 1:
            # The empty corner was trimmed away.
            kinds, heads = ["question", *kinds], [[], *heads]
        else:
            return None
    if "answer" not in kinds and "person" not in kinds and kinds[-1] == "name":
        kinds[-1] = "person"  # `question, opponent`
    people = [head for head, kind in zip(heads, kinds, strict=True) if kind == "person"]
    if kinds.count("question") > 1 or kinds.count("answer") + bool(people) != 1:
        return None
    if kinds.count("name") > (not people) or not all(map(_may_head_a_column, people)):
        return None
    at = kinds.index("question")
    if "person" in kinds[:at] and ("person" in kinds[at:] or delimiter == " "):
        return None
    return ByQuestion(delimiter, kinds, heads)


def _may_head_a_column(name: Words) -> bool:
    keyword = stated(name)
    if keyword and keyword.keyword != "me" and not keyword.words:
        return False
    return (
        joined(name) != "-"
        and number(name) is None
        and not question_in(name)
        and not count_tiles(name)
    )


def _check_width(cells: list[str], kinds: list[_Kind], delimiter: str, exact: bool) -> None:
    beyond = [cell for at, cell in enumerate(cells) if at >= len(kinds) or kinds[at] == "empty"]
    needed = max(at for at, kind in enumerate(kinds, 1) if kind in ("person", "answer"))
    # Editors trim the tabs at a line's end.
    short = exact and delimiter != "\t" and len(cells) < needed
    if short or any(map(split_cell, beyond)):
        raise SheetError(
            "columns",
            f"this row's cells don't match the table's {len(kinds)} columns, so it is unclear who "
            "said what; give each column one cell, and join positions, as in CD",
            f"این ردیف با {persian_digits(len(kinds))} ستون جدول جور نیست و معلوم نیست هر پاسخ "
            "مال کیست؛ در هر ستون یک پاسخ بنویس و حرف‌های جایگاه‌ها را به هم بچسبان",
        )


def _answer(row: Row, who: Words, question: Question, cell: str) -> Iterator[Said]:
    words = split_cell(cell)
    if joined(words) in ("-", "x") and question.kind not in ("positions", "runs"):
        raise two_readings(
            cell.strip(),
            Text(f"an answer to {question}", "یک پاسخ"),
            Text("no answer at all", "نشانهٔ پاسخ ندادن"),
            Text(
                f"{write_this('no' if question.kind == 'yes-no' else '0').en}, or leave it empty",
                "پاسخ را بنویس یا جایش را خالی بگذار",
            ),
        )
    if words:
        yield Said(row.line, who, question, words, "column")
