"""Gives an answer its name where the line has none: from a sender, a comment or a list."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from ramz.companion.parsing import keywords
from ramz.companion.parsing.layout import doubts, speakers
from ramz.companion.parsing.layout.reader import Page, whose_declaration
from ramz.companion.parsing.lines import Said, Stated, blaming, listed, two_readings
from ramz.companion.parsing.names import key_of
from ramz.companion.parsing.words import AND, joined, split, typed
from ramz.rules import Code, Variant
from ramz.text import Text

_NAME_THEM = Text(
    "start each answer with the name of who gave it", "اول هر پاسخ، نام پاسخ‌دهنده را بنویس"
)


def _is_duel(players: int | None) -> bool:
    return not Variant.of(players or 2).has_center


def drop_turn_numbers(page: Page, players: int | None) -> None:
    """A bare number before a question is its turn, or else a player who is known by it."""
    numbered = [said for said in page.answers if joined(said.who).isdecimal()]
    numbers = [joined(said.who) for said in numbered]
    questions = {said.question for said in numbered}
    repeats = len(set(numbers)) < len(numbers) or len(questions) < len(numbers)
    if _is_duel(players) and not (repeats and len(set(numbers)) == 2 and not players):
        for at, fact in enumerate(page.facts):
            if isinstance(fact, Said) and joined(fact.who).isdecimal():
                page.facts[at] = fact._replace(who=())
    elif len(numbers) > 1 and not repeats:
        with blaming(numbered[0].line):
            raise two_readings(
                numbers[0], Text("a turn", "شمارهٔ نوبت"), Text("a player", "یک بازیکن"), _NAME_THEM
            )


def follow_comments(page: Page, players: int | None) -> None:
    """`## Sara` is a comment, and in Markdown a heading too."""
    unnamed = {said.line for said in page.answers if not said.who}
    after = dict(pairwise(page.rows))
    headings = {
        line: speakers.without_fillers(words)
        for line, words in page.comments.items()
        if after.get(line) in unnamed
    }
    headings = {
        line: name
        for line, name in headings.items()
        if speakers.is_plain_name(name) and joined(name) not in keywords.HAND - keywords.OWN
    }
    others = {key_of(name): line for line, name in headings.items() if not speakers.is_own(name)}
    asked = [said.question for said in page.answers if not said.who]
    # Two opponents answer the same questions.
    likely = len(set(asked)) < len(asked) or any(
        page.rows[line].comment.startswith("##") for line in others.values()
    )
    if len(others) > 1 and not players and not likely:
        page.roles |= dict.fromkeys(others.values(), "skipped")
    elif len(others) > 1 and not players:
        line = [*others.values()][1]
        with blaming(line):
            raise two_readings(
                typed(headings[line]),
                Text("a comment", "یک توضیح"),
                Text("a second opponent", "نام حریف دوم"),
                Text("write 'players 2' or 'players 3'", "تعداد بازیکن‌ها را بنویس، مثل «سه‌نفره»"),
            )
    named = (fact.line for fact in page.facts if fact.line not in unnamed)
    breaks = sorted({0, *page.comments, *named})
    for at, fact in enumerate(page.facts):
        if isinstance(fact, Said) and not fact.who:
            line = breaks[bisect_left(breaks, fact.line) - 1]
            if line in headings and (not _is_duel(players) or speakers.is_own(headings[line])):
                page.facts[at] = fact._replace(who=headings[line], by="heading")
                page.roles[line] = "names"


def follow_senders(page: Page, players: int, hand: Code) -> None:
    """Whoever sent your tiles is you. Others speak for themselves, where the chat shows it."""
    senders = [page.rows[line.line].sender for line in page.stating("me")]
    you = next(filter(None, senders), "")
    several = len({row.sender for row in page.rows.values()} - {""}) > 1
    for line in page.stating("wrong"):
        sender = page.rows[line.line].sender
        if sender and sender != you and (you or several):
            with blaming(line.line):
                raise whose_declaration(sender)
    sent = [it for it in page.answers if it.sender and (not it.who or speakers.is_own(it.who))]
    talkers = dict.fromkeys(said.sender for said in sent)
    notes = not you and not several
    if talkers.keys() <= {you} or (notes and any(said.who for said in page.answers)):
        # One person's notes, which read like any sheet.
        sent = []
    others = [said for said in sent if said.sender != you]
    # Two senders who each answer one question are not taking notes for each other.
    shared = len({(it.sender, it.question) for it in others}) > len({it.question for it in others})
    for sender in dict.fromkeys(said.sender for said in others):
        theirs = [said for said in others if said.sender == sender]
        unsure = [said for said in theirs if not said.who]
        with blaming((unsure or theirs)[0].line):
            if (unsure or not you) and doubts.true_of(hand, theirs):
                raise doubts.you_or_opponent(sender)
            if unsure and not _is_duel(players) and not shared:
                raise two_readings(
                    sender,
                    Text("who answered", "پاسخ‌دهنده"),
                    Text("only who sent the message", "فقط فرستندهٔ پیام"),
                    _NAME_THEM,
                )
    spoken = set(map(id, sent))
    for at, fact in enumerate(page.facts):
        if isinstance(fact, Said) and id(fact) in spoken:
            who = speakers.ME if fact.sender == you else split(fact.sender) or speakers.ME
            page.facts[at] = fact._replace(who=who, by="sender")
    _rename_you(page, {key_of(split(you))} - {""})


def follow_own_name(page: Page) -> None:
    """After `Reza (me)`, Reza is you."""
    names = [it.who if isinstance(it, Said) else it.words for it in page.facts]
    marked = (name for name in names if name[1:] and name[-1].key[0] == "(")
    _rename_you(page, {key_of(name[:-1]) for name in marked if speakers.is_own(name)})


def _rename_you(page: Page, keys: set[str]) -> None:
    for at, fact in enumerate(page.facts):
        if isinstance(fact, Said) and key_of(fact.who) in keys:
            page.facts[at] = fact._replace(who=speakers.ME)
        elif isinstance(fact, Stated) and fact.keyword == "against" and key_of(fact.words) in keys:
            page.facts[at] = fact._replace(words=speakers.ME)


def share_out(page: Page, players: int | None) -> None:
    """`Sara and Ali where-7 none` is two answers, unless the two play as one."""
    declared = {key_of(line.words) for line in page.stating("against")}
    known = declared | {key_of(said.who) for said in page.answers}

    def shared(said: Said) -> Iterator[Said]:
        names = listed(said.who)
        if len(names) > 1 and all(key_of(it) in known or speakers.is_own(it) for it in names):
            yield from (said._replace(who=name) for name in names)
            return
        several = any(word.key in AND for word in said.who) or any(
            key_of(name) in known and not speakers.is_own(name) for name in names
        )
        one = key_of(said.who) in declared or (players and _is_duel(players))
        if len(names) > 1 and several and not one:
            with blaming(said.line):
                raise two_readings(
                    typed(said.who),
                    Text("one name", "یک نام"),
                    Text("several", "چند نام"),
                    Text("give each player a line", "برای هر بازیکن یک خط بنویس"),
                )
        yield said

    page.facts = [
        it for fact in page.facts for it in (shared(fact) if isinstance(fact, Said) else [fact])
    ]
