"""Writes the true answers of a seeded deal in one of the ways that people do."""

import csv
import io
import random

from ramz import CARDS, Game
from ramz.companion import Sheet
from ramz.companion.parsing.vocabulary.labels import labels_of
from ramz.companion.parsing.words import NUMBERS
from ramz.inference import Fact
from ramz.rules import POSITIONS, spell
from ramz.text import persian_digits

NAMES = ["Sara", "Mary Jane", "Omid", "Nima", "Mina", "سارا جون", "علی‌رضا", "بهار", "Max", "O'Neil"]
OWN = ["me", "my", "I", "Mine", "من", "خودم"]
COLORS = [{"b": "b", "w": "w", "g": "g"}, {"b": " black", "w": " white", "g": " green"}]
COLORS += [{"b": " مشکی", "w": " سفید", "g": " سبز"}, {"b": " red", "w": " blue", "g": " green"}]
TITLES = ["Friday night", "Game 2", "خانهٔ نیما", "30/12/2026", "# Notes", "Black Friday"]
STAMPS = [
    "[30/12/2026, 21:03:15] {}: ",
    "12/30/26, 9:03\u202fPM - {}: ",
    "\u200f[۱۴۰۵/۱۰/۹، ۲۱:۰۳] {}: ",
    "{}, [30.12.2026 21:03]\n",
    "{}, [۹ دی ۱۴۰۵ ۲۱:۰۳]\n",
]


class Scribe:
    """`truth` is what the sheet should say. Seat 0's answers are on it too."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.pick = chance.choice
        players = self.pick([2, 3, 4])
        self.hands = Game.new(players, seed=seed).deal.hands
        self.names = [self.pick(OWN), *chance.sample(NAMES, players - 1)]
        self.questions = [self.pick(card.questions) for card in chance.sample(CARDS, 4)]
        self.said = [
            Fact(seat, question, question.answer(self.hands[seat]))
            for at, question in enumerate(self.questions)
            for seat in range(players)
            if (seat and not at) or chance.random() < (0.8 if seat else 0.3)
        ]
        heard = tuple(fact for fact in self.said if fact.seat)
        self.truth = Sheet(players, self.hands[0], tuple(self.names[1:]), heard)

    def write(self, style):
        lines = style(self)
        if style is not chat:
            head = [*self.count(), self.hand()]
            lines = self.pick([head + lines, head + lines, lines + head])
            lines = [self.pick(TITLES), *lines] if self.chance.random() < 0.3 else lines
        return self.pick(["\n", "\r\n"]).join(lines)

    def count(self):
        count = self.truth.players
        english, persian = ["two", "three", "four"][count - 2], ["دو", "سه", "چهار"][count - 2]
        forms = [f"players {count}", f"{count} player game", f"{english} players"]
        return [self.pick([*forms, f"بازی {persian} نفره"])] if self.chance.random() < 0.9 else []

    def hand(self):
        colors = self.pick(COLORS)
        tiles = [f"{tile.number}{colors[tile.color]}" for tile in self.truth.hand]
        label = self.pick(["me", "My tiles:", "من", "کاشی‌های من:"])
        return f"{label} {self.pick([' ', ', ']).join(tiles)}"

    def question(self, question):
        return self.pick([question, question.replace("-", " "), self.pick(labels_of(question))])

    def answer(self, fact):
        _, question, answer = fact
        forms = [spell(answer)] * 2
        if question.kind == "yes-no":
            forms.append("بله" if answer else "خیر")
        elif question.kind in ("count", "sum"):
            forms += [
                persian_digits(answer),
                self.pick([w for w in NUMBERS if NUMBERS[w] == answer]),
            ]
        elif not answer:
            forms += ["-", "x", "هیچ"]
        elif question.kind == "positions":
            forms += ["".join(answer), " ".join(str(POSITIONS.index(it) + 1) for it in answer)]
        return self.pick(forms)

    def bare(self, fact):
        return self.question(fact.question) + self.pick([" ", ": ", " → "]) + self.answer(fact)

    def named(self, fact):
        return self.names[fact.seat] + self.pick([" ", ": "]) + self.bare(fact)

    def cell(self, seat, question):
        return "".join(self.answer(it) for it in self.said if it[:2] == (seat, question))

    def table(self, rows):
        delimiter = self.pick(",;\t،|")
        if delimiter == "|":
            head, *body = (f"| {' | '.join(map(str, row))} |" for row in rows)
            return [head, "|---" * len(rows[0]) + "|", *body]
        text = io.StringIO()
        quoting = self.pick([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows)
        return text.getvalue().splitlines()


def listed(it):
    mark = it.pick(["", "- ", "• ", "{}. ", "{}) ", "{},", "Turn {}: ", "دور {} "])
    return [mark.format(at) + it.named(fact) for at, fact in enumerate(it.said, 1)]


def headings(it):
    form, lines = it.pick(["{}", "{}:", "**{}**", "## {}"]), []
    for seat, name in enumerate(it.names):
        if theirs := [it.bare(fact) for fact in it.said if fact.seat == seat]:
            lines += [form.format(name), *theirs]
    return lines


def side_by_side(it):
    after, between = it.pick([(": ", ", "), (": ", "، "), ("\n", "\n")])
    lines = []
    for question in it.questions:
        said = [fact for fact in it.said if fact.question == question]
        if answers := [f"{it.names[fact.seat]} {it.answer(fact)}" for fact in said]:
            lines.append(it.question(question) + after + between.join(answers))
    return lines


def columns(it):
    seats = it.chance.sample(range(len(it.names)), len(it.names))
    rows = [["turn", it.pick(["question", "سؤال", ""]), *(it.names[seat] for seat in seats)]]
    for turn, question in enumerate(it.questions, 1):
        rows.append([turn, it.question(question), *(it.cell(seat, question) for seat in seats)])
    start = it.pick([0, 1])
    return it.table([row[start:] for row in rows])


def transposed(it):
    rows = [[it.pick(["", "name", "نام"]), *map(it.question, it.questions)]]
    for seat, name in enumerate(it.names):
        rows.append([name, *(it.cell(seat, question) for question in it.questions)])
    return it.table(rows)


def records(it):
    rows = [["name", "question", "answer"]]
    rows += [[it.names[fact.seat], it.question(fact.question), it.answer(fact)] for fact in it.said]
    order = it.chance.sample(range(3), 3)
    return it.table([[row[at] for at in order] for row in rows])


def chat(it):
    stamp, senders = it.pick(STAMPS), ["Reza", *it.names[1:]]
    lines = [stamp.format("Reza") + line for line in [*it.count(), it.hand()]]
    if it.pick([True, False]):
        return lines + [stamp.format("Reza") + it.named(fact) for fact in it.said]
    return lines + [stamp.format(senders[fact.seat]) + it.bare(fact) for fact in it.said]


STYLES = [listed, headings, side_by_side, columns, transposed, records, chat]


def meaning(sheet):
    """All that decides the count, whichever seats the names took."""
    names = sheet.names if sheet.players > 2 else [""]
    heard = {(names[seat - 1], question, answer) for seat, question, answer in sheet.entries}
    return sheet.players, sheet.hand, heard
