"""What the questions are called: on the cards, on the note sheet, by the coach and in a terminal.

The client shows these words, and the companion reads them back. `where` stands for all ten such
questions, and `#` for a number. Digits are Latin; whoever shows a text puts them right.
"""

from __future__ import annotations

from ramz.rules.pieces.questions import Question
from ramz.text import Text, isolate

# A card's heading.
NAMES = {
    "where": Text("Where is #?", "# کجاست؟"),
    "consecutive": Text("Rising neighbors", "عددهای متوالی"),
    "same-color": Text("Same-color neighbors", "هم‌رنگ‌های مجاور"),
    "count-even": Text("How many even?", "چند زوج؟"),
    "count-odd": Text("How many odd?", "چند فرد؟"),
    "count-black": Text("How many black?", "چند مشکی؟"),
    "count-white": Text("How many white?", "چند سفید؟"),
    "count-pairs": Text("How many pairs?", "چند جفتِ هم‌عدد؟"),
    "sum-left": Text("Sum of left three", "جمع سه کاشی چپ"),
    "sum-middle": Text("Sum of middle", "جمع وسطی‌ها"),
    "sum-right": Text("Sum of right three", "جمع سه کاشی راست"),
    "sum-black": Text("Sum of black", "جمع مشکی‌ها"),
    "sum-white": Text("Sum of white", "جمع سفیدها"),
    "sum-all": Text("Sum of all", "جمع همه"),
    "range": Text("Highest − lowest", "بزرگ‌ترین منهای کوچک‌ترین"),
    "c-above-4": Text("Is C 5 or more?", "کاشی C بیشتر از 4؟"),
}
# A card's sentence.
SENTENCES = {
    "where": Text("Do you hold any #s, and where?", "کاشی # داری؟ کجاست؟"),
    "consecutive": Text(
        "Where do neighbors go up by exactly one?", "کدام کاشی‌های مجاور عددهای متوالی دارند؟"
    ),
    "same-color": Text("Where do neighbors match in color?", "کدام کاشی‌های مجاور هم‌رنگ‌اند؟"),
    "count-even": Text(
        "How many of your tiles are even? (0 is even.)", "چند کاشی با عدد زوج داری؟ (صفر زوج است)"
    ),
    "count-odd": Text("How many of your tiles are odd?", "چند کاشی با عدد فرد داری؟"),
    "count-black": Text("How many of your tiles are black?", "چند کاشی مشکی داری؟"),
    "count-white": Text("How many of your tiles are white?", "چند کاشی سفید داری؟"),
    "count-pairs": Text("How many pairs of equal numbers do you hold?", "چند جفت کاشی هم‌عدد داری؟"),
    "sum-left": Text("What do your three left tiles add up to?", "جمع سه کاشی سمت چپ چند است؟"),
    "sum-middle": Text("What do your three middle tiles add up to?", "جمع سه کاشی وسط چند است؟"),
    "sum-right": Text("What do your three right tiles add up to?", "جمع سه کاشی سمت راست چند است؟"),
    "sum-black": Text("What do your black tiles add up to?", "جمع کاشی‌های مشکی چند است؟"),
    "sum-white": Text("What do your white tiles add up to?", "جمع کاشی‌های سفید چند است؟"),
    "sum-all": Text("What do all your tiles add up to?", "جمع کل کاشی‌ها چند است؟"),
    "range": Text(
        "What is your highest number minus your lowest?", "بزرگ‌ترین عدد منهای کوچک‌ترین چند می‌شود؟"
    ),
    "c-above-4": Text("Is your tile C 5 or more?", "کاشی C از 4 بزرگ‌تر است؟"),
}
# The sentence of `sum-middle` when a code has four tiles.
MIDDLE_TWO = Text("What do your two middle tiles add up to?", "جمع دو کاشی وسط چند است؟")
# An answer on the note sheet, and one that is "none" or "no".
CLUES = {
    "where": Text("#", "#"),
    "consecutive": Text("rising by one", "متوالی"),
    "same-color": Text("same color", "هم‌رنگ"),
    "count-even": Text("# even", "# کاشی زوج"),
    "count-odd": Text("# odd", "# کاشی فرد"),
    "count-black": Text("# black", "# کاشی مشکی"),
    "count-white": Text("# white", "# کاشی سفید"),
    "count-pairs": Text("pairs: #", "# جفتِ هم‌عدد"),
    "sum-left": Text("sum #", "جمع #"),
    "sum-middle": Text("sum #", "جمع #"),
    "sum-right": Text("sum #", "جمع #"),
    "sum-all": Text("sum of all #", "جمع همه #"),
    "sum-black": Text("sum of black #", "جمع مشکی‌ها #"),
    "sum-white": Text("sum of white #", "جمع سفیدها #"),
    "range": Text("highest − lowest = #", "بزرگ‌ترین منهای کوچک‌ترین: #"),
    "c-above-4": Text("5 to 9", "5 تا 9"),
}
DENIALS = {
    "where": Text("no #", "# ندارد"),
    "consecutive": Text("no rising neighbors", "عددهای متوالی ندارد"),
    "same-color": Text("no same-color neighbors", "هم‌رنگِ مجاور ندارد"),
    "c-above-4": Text("0 to 4", "0 تا 4"),
}
# Within the coach's sentences.
TOPICS = {
    "where": Text("the place of the #s", "جای #"),
    "consecutive": Text("the rising neighbors", "عددهای متوالی"),
    "same-color": Text("the same-color neighbors", "هم‌رنگ‌های مجاور"),
    "count-even": Text("the number of even tiles", "تعداد زوج‌ها"),
    "count-odd": Text("the number of odd tiles", "تعداد فردها"),
    "count-black": Text("the number of black tiles", "تعداد مشکی‌ها"),
    "count-white": Text("the number of white tiles", "تعداد سفیدها"),
    "count-pairs": Text("the number of pairs", "تعداد جفت‌های هم‌عدد"),
    "sum-left": Text("the sum of the left three", "جمع سه کاشی چپ"),
    "sum-middle": Text("the sum of the middle", "جمع وسطی‌ها"),
    "sum-right": Text("the sum of the right three", "جمع سه کاشی راست"),
    "sum-black": Text("the sum of the black tiles", "جمع مشکی‌ها"),
    "sum-white": Text("the sum of the white tiles", "جمع سفیدها"),
    "sum-all": Text("the sum of all", "جمع همه"),
    "range": Text("highest minus lowest", "بزرگ‌ترین منهای کوچک‌ترین"),
    "c-above-4": Text("the answer about C", f"کاشی {isolate('C')} بیشتر از 4"),
}
# Beside a question's id in the terminal.
PROMPTS = {
    "where": "Any #s? Where?",
    "consecutive": "Where do neighbors go up by one?",
    "same-color": "Where do neighbors match in color?",
    "count-even": "Even tiles: how many? (0 is even)",
    "count-odd": "Odd tiles: how many?",
    "count-black": "Black tiles: how many?",
    "count-white": "White tiles: how many?",
    "count-pairs": "Pairs of equal numbers: how many?",
    "sum-left": "Total of the left three?",
    "sum-middle": "Total without the two outer tiles?",
    "sum-right": "Total of the right three?",
    "sum-black": "Total of the black tiles?",
    "sum-white": "Total of the white tiles?",
    "sum-all": "Total of all tiles?",
    "range": "Highest minus lowest?",
    "c-above-4": "Is tile C 5 or more?",
}


def label_key(question: Question) -> str:
    return "where" if question.kind == "positions" else question.value


def filled(label: str, question: Question) -> str:
    """A label with the number that a `where` question asks for."""
    return label.replace("#", question[-1])
