"""Refusals that take the whole sheet to see: it reads, but it may mean something else."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from ramz.companion.parsing import keywords
from ramz.companion.parsing.answers import read_answer
from ramz.companion.parsing.layout import speakers, tables, titles
from ramz.companion.parsing.layout.reader import Page, another_game
from ramz.companion.parsing.lines import (
    Said,
    Words,
    blaming,
    listed,
    player_counts,
    two_readings,
    unreadable,
    write_this,
)
from ramz.companion.parsing.names import key_of
from ramz.companion.parsing.vocabulary.phrases import holds_meaning
from ramz.companion.parsing.words import parted, split, typed
from ramz.companion.sheet import SheetError
from ramz.rules import Code
from ramz.text import RamzError, Text

_FOR_TWO = Text(
    "this was read as a remark, and the sheet as one for two players",
    "این خط توضیح حساب شد و برگه دونفره خوانده شد",
)
_SAY_PLAYERS = Text(
    "add a line such as 'players 2' or 'players 3', and name who gave each answer",
    "تعداد بازیکن‌ها را در یک خط بنویس، مثل «سه‌نفره»، و نام هر پاسخ‌دهنده را بیاور",
)


def check_passed_over(page: Page) -> None:
    """Refuse a title or a comment that the rest of the sheet shows to be more than that."""
    lines = [said.line for said in page.answers]
    doubtful = [line for line in page.title if page.roles.get(line) == "skipped"]
    names = {key_of(said.who[:1]) for said in page.answers if said.who}
    among_answers = len(doubtful) > 1 or (lines and lines[0] == page.facts[0].line)
    for line in doubtful:
        words: Words = split(page.rows[line].text)
        if titles.is_doubtful(page.rows[line].text) and (
            among_answers or (key_of(words[:1]) in names and len(words) < 4)
        ):
            with blaming(line):
                raise unreadable(words)
    numbered = [
        row
        for row in page.rows.values()
        if re.match(r"\s*#\d", row.text + row.comment)
        and page.roles.get(row.line) == "skipped"
        and row.line not in page.comments
    ]
    if len(numbered) > len(lines):
        with blaming(numbered[0].line):
            raise two_readings(
                numbered[0].comment,
                Text("a numbered line", "یک خط شماره‌دار"),
                Text("a comment", "یک توضیح"),
                Text("remove the #, or put a space after it", "# را بردار یا بعدش فاصله بگذار"),
            )
    for line, words in page.comments.items():
        if lines and lines[0] < line < lines[-1] and titles.starts_another_game(words):
            with blaming(line):
                raise another_game()


def check_two_players(page: Page) -> None:
    """A sheet that gives no count is for two, unless something on it hints at more."""
    names = {key_of(said.who) for said in page.answers}
    titled: dict[int, Words] = {line: split(text) for line, text in page.title.items()}
    unnamed = [said for said in page.answers if not said.who]
    for line, words in (titled | page.comments).items():
        lists = titles.lists_opponents(words, names)
        if lists and line in page.comments:
            page.doubts.append((line, _FOR_TWO))
        elif lists or any(map(_counts_more, listed(words))):
            with blaming(line):
                raise _more_players(typed(words), Text("a remark", "یک توضیح"))
    # Where the tiles have a cell each, so may the positions.
    spaced = not any(parted(word) for line in page.stating("me") for word in line.words[1:])
    in_cells = (tables.in_cells(page.rows[it.line], it.question) for it in unnamed)
    if len(unnamed) > 1 and spaced and all(in_cells):
        with blaming(unnamed[0].line):
            raise _more_players(typed(unnamed[0].answer), Text("one answer", "یک پاسخ"))
    for line, words in (titled | page.headings).items():
        above_tiles = not spaced and line < page.stating("me")[0].line
        if not above_tiles and _heads_columns(page, line, words):
            with blaming(line):
                raise _more_players(typed(words), Text("one heading", "یک عنوان"))


def _counts_more(words: Words) -> bool:
    of_the_game = titles.is_only_a_count(words, 2) or any(it.key in keywords.GAME for it in words)
    return of_the_game and bool(player_counts(words) & {3, 4})


def _heads_columns(page: Page, line: int, words: Words) -> bool:
    """As `Mina Omid` does, above `where-8 D E`."""
    cells = [(page.rows[it.line], it.question) for it in page.answers if not it.who]
    if any("\t" in word.gap for word in split(page.rows[line].text)[1:]):
        return any("\t" in row.text for row, _ in cells)
    if any(map(parted, words[1:])) and any(tables.in_cells(*cell) for cell in cells):
        return True
    if len(words) < 2 or any(word.typed[0].islower() for word in words):
        return False
    under = [it for it in page.answers if it.line > line and (not it.who or it.who is words)]
    adjacent = under and not any(line < other < under[0].line for other in page.rows)
    return bool(adjacent) and all(len(said.answer) == len(words) for said in under)


def _more_players(what: str, harmless: Text) -> SheetError:
    more = Text("a sign of more than one opponent", "نشانهٔ بیش از یک حریف")
    return two_readings(what, harmless, more, _SAY_PLAYERS)


def check_stray_words(page: Page) -> None:
    """A word that is a name only by where it stands must have more to show for it."""
    answers = page.answers
    sure = {key_of(said.who) for said in answers if said.by in ("before", "column", "sender")}
    declared = {key_of(line.words) for line in page.stating("against")}
    uses = Counter(key_of(said.who) for said in answers)
    company = Counter(said.question for said in answers if said.by == "after")
    for said in answers:
        key = key_of(said.who)
        if not said.who or speakers.is_own(said.who) or uses[key] > 1 or key in declared:
            continue
        # The `left` of `left sum-all 9`, among lines that have other names or none.
        stray = all(holds_meaning([word]) for word in said.who) or key in keywords.SMALL_TALK
        beside = any(it.who and it is not said and it.question is said.question for it in answers)
        if stray and not beside and len(uses) > 1 and not said.who[0].typed[0].isupper():
            with blaming(said.line):
                raise speakers.not_a_name(said.who)
        labelled = bool(said.answer) and ":" in said.answer[0].gap
        if said.by == "after" and company[said.question] == 1 and not labelled:
            with blaming(said.line):
                raise two_readings(
                    typed(said.who),
                    Text("a name", "یک نام"),
                    Text("part of the answer", "بخشی از پاسخ"),
                    Text("put a name before the question", "نام را پیش از سؤال بنویس"),
                )
    for line, name in page.headings.items():
        above = any(not said.who and said.line < line for said in answers)
        if above and key_of(name) not in sure | declared and not speakers.is_own(name):
            with blaming(line):
                raise unreadable(name)


def check_not_you(page: Page, hand: Code, counted: bool) -> None:
    """Refuse an opponent who may be you by another name, if your tiles give all their answers."""
    answers = page.answers
    unnamed = any(not said.who for said in answers)
    named = [*(said.who for said in answers), *(line.words for line in page.stating("against"))]
    counted = counted and not any(map(speakers.is_own, named))
    by_name: dict[str, list[Said]] = {}
    for said in answers:
        by_name.setdefault(key_of(said.who), []).append(said)
    by_name.pop("", None)
    for theirs in by_name.values():
        who = theirs[0].who
        keys = [word.key for word in who]
        personal = not (keywords.OWN | keywords.YOU).isdisjoint(keys)
        summed = unnamed and any(said.question == "sum-all" for said in theirs)
        doubtful = counted or summed or (personal and keywords.RELATIONS.isdisjoint(keys))
        if doubtful and not speakers.is_own(who) and true_of(hand, theirs):
            with blaming(theirs[0].line):
                raise you_or_opponent(typed(who))


def true_of(hand: Code, answers: Sequence[Said]) -> bool:
    try:
        return all(
            read_answer(said.answer, said.question, len(hand)) == said.question.answer(hand)
            for said in answers
        )
    except RamzError:
        return False


def you_or_opponent(name: str) -> SheetError:
    own = write_this("me")
    return two_readings(
        name,
        Text("you, whose tiles give these answers,", "خودت"),
        Text("an opponent", "یک حریف"),
        Text(
            f"{own.en} for yourself, or give the number of players and start each of "
            "the opponent's lines with their name",
            "برای خودت بنویس «من»، یا تعداد بازیکن‌ها را بنویس و اول هر خطِ حریف نامش را بیاور",
        ),
    )
