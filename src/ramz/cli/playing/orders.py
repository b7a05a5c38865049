"""What a line typed at the prompt asks for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ramz.companion.parsing.spelling import find_question, mistyped_question, read_code
from ramz.companion.parsing.vocabulary.labels import find_id
from ramz.companion.parsing.words import Word, closest, split, typed
from ramz.rules import Ask, Declare, Move, Pass, Resign, View
from ramz.text import RamzError, isolate, quote

COMMANDS = ("ask", "declare", "pass", "resign", "show", "save", "help", "quit")
_SHORT = {"d": "declare", "h": "help", "q": "quit", "exit": "quit"}


class Command(NamedTuple):
    """`show`, `save`, `help` or `quit`, and the rest of its line."""

    name: str
    rest: str = ""


class Order(NamedTuple):
    """A move. Where one slipped key could have made it, it is not yet `sure`."""

    move: Move
    sure: bool


def read_order(line: str, view: View) -> Order | Command:
    words = split(line)
    if not words:
        return Command("help" if line.strip() else "show")
    first, rest = _SHORT.get(words[0].key, words[0].key), words[1:]
    match first:
        case "save":
            return Command(first, line.partition(words[0].typed)[2].strip())
        case "show" | "help" | "quit":
            return Command(first)
        case "pass" | "resign" if not rest:
            return Order(Pass() if first == "pass" else Resign(), sure=False)
        case "declare":
            return Order(Declare(read_code(rest, view.players)), sure=False)
        case "ask" if rest:
            words = rest
    return _question(words, view) or _declaration(words, view)


def _question(words: Sequence[Word], view: View) -> Order | None:
    numbered = {str(number): question for number, question in enumerate(view.legal.questions, 1)}
    if len(words) == 1 and words[0].key.isdecimal():
        if words[0].key in numbered:
            return Order(Ask(numbered[words[0].key]), sure=False)
        raise RamzError(
            "unknown-number",
            f"no question on the table has the number {quote(words[0].key)}",
            "سؤالی با این شماره روی میز نیست",
        )
    asked = find_question(words)
    if asked and not asked.before and not asked.after:
        return Order(Ask(asked.question), sure=bool(find_id(words)))
    if asked:
        raise RamzError(
            "crowded-line",
            f"type one question alone, such as {asked.question}",
            f"فقط یک سؤال بنویس، مثل {isolate(asked.question)}",
        )
    if error := mistyped_question(words[:4]):
        raise error
    return None


def _declaration(words: Sequence[Word], view: View) -> Order:
    meant = closest(words[0].key, COMMANDS)
    if not meant and any(char.isdecimal() for word in words for char in word.key):
        return Order(Declare(read_code(words, view.players)), sure=False)
    fix = f"did you mean {meant}?" if meant and meant != words[0].key else "type help to see how"
    raise RamzError(
        "unknown-command",
        f"{quote(typed(words))} is not a move or a command; {fix}",
        f"{isolate(quote(typed(words)))} حرکت یا فرمان نیست",
    )
