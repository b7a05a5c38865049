import json
from itertools import combinations, groupby

import pytest

from ramz import CARDS, QUESTIONS, TILES, Ask, Card, Code, MalformedError, Question
from ramz.rules import answer_to_json
from tests.rules.games import refused

FIVE, FOUR = Code.parse("1b 2b 5g 5g 6w"), Code.parse("7w 8b 8w 9w")
EXAMPLES = {
    "where-0": ([], []),
    "where-1": (["A"], []),
    "where-2": (["B"], []),
    "where-3": ([], []),
    "where-4": ([], []),
    "where-5": (["C", "D"], []),
    "where-6": (["E"], []),
    "where-7": ([], ["A"]),
    "where-8": ([], ["B", "C"]),
    "where-9": ([], ["D"]),
    "consecutive": (["AB", "DE"], ["AB", "CD"]),
    "same-color": (["AB", "CD"], ["CD"]),
    "count-even": (2, 2),
    "count-odd": (3, 2),
    "count-black": (2, 1),
    "count-white": (1, 3),
    "count-pairs": (1, 1),
    "sum-left": (8, 23),
    "sum-middle": (12, 16),
    "sum-right": (16, 25),
    "sum-black": (3, 8),
    "sum-white": (6, 24),
    "sum-all": (19, 32),
    "range": (5, 2),
    "c-above-4": (True, True),
}


def answer(question, code):
    return answer_to_json(Question(question).answer(code))


@pytest.mark.parametrize("question", EXAMPLES)
def test_the_worked_examples(question):
    # As JSON, so that true and 1 differ.
    given = [answer(question, code) for code in (FIVE, FOUR)]
    assert json.dumps(given) == json.dumps(EXAMPLES[question])


@pytest.mark.parametrize(
    ("question", "code", "expected"),
    [
        ("count-even", "0b 0w 1b 3b 7b", 2),
        ("count-pairs", "0b 0w 5g 5g 7b", 2),
        ("count-pairs", "0b 1w 2b 5g 7b", 0),
        ("sum-black", "0w 1w 5g 5g 7w", 0),
        ("sum-white", "0b 1b 5g 5g 7b", 0),
        ("consecutive", "2b 3w 4b 5g 6w", ["ABCDE"]),
        ("consecutive", "1b 1w 3b 3w 9b", []),
        ("same-color", "0b 1b 2b 3w 4w", ["ABC", "DE"]),
        ("same-color", "3w 4b 5g 6b 7w", []),
        ("c-above-4", "0b 1b 4b 8b 9b", False),
        ("c-above-4", "0b 1b 5g 6b", True),
    ],
)
def test_the_edge_cases(question, code, expected):
    assert answer(question, Code.parse(code)) == expected


def plain_answers(text):
    """Every answer, worked out from the written code alone."""
    numbers, colors = [int(word[0]) for word in text.split()], text[1::3]

    def runs(keys):
        groups = groupby(zip("ABCDE", keys, strict=False), key=lambda pair: pair[1])
        joined = ["".join(position for position, _ in group) for _, group in groups]
        return [run for run in joined if len(run) > 1]

    def total(color):
        return sum(number for number, own in zip(numbers, colors, strict=True) if own == color)

    return {
        **{
            f"where-{wanted}": ["ABCDE"[at] for at, n in enumerate(numbers) if n == wanted]
            for wanted in range(10)
        },
        "consecutive": runs(number - at for at, number in enumerate(numbers)),
        "same-color": runs(colors),
        "count-even": sum(number in (0, 2, 4, 6, 8) for number in numbers),
        "count-odd": sum(number in (1, 3, 5, 7, 9) for number in numbers),
        "count-black": text.count("b"),
        "count-white": text.count("w"),
        "count-pairs": sum(numbers.count(number) == 2 for number in range(10)),
        "sum-left": numbers[0] + numbers[1] + numbers[2],
        "sum-middle": sum(numbers) - min(numbers) - max(numbers),
        "sum-right": numbers[-1] + numbers[-2] + numbers[-3],
        "sum-black": total("b"),
        "sum-white": total("w"),
        "sum-all": sum(numbers),
        "range": max(numbers) - min(numbers),
        "c-above-4": numbers[2] >= 5,
    }


@pytest.mark.parametrize("length", [4, 5])
def test_every_answer_for_every_code(length):
    for code in {Code(tiles) for tiles in combinations(TILES, length)}:
        assert {q: answer(q, code) for q in QUESTIONS} == plain_answers(str(code)), str(code)


def test_21_cards_carry_the_25_questions_and_four_offer_a_choice():
    assert len(set(CARDS)) == len(CARDS) == 21
    assert sorted(question for card in CARDS for question in card.questions) == sorted(EXAMPLES)
    assert {card: card.questions for card in CARDS if card.questions != (card,)} == {
        "where-1-2": ("where-1", "where-2"),
        "where-3-4": ("where-3", "where-4"),
        "where-6-7": ("where-6", "where-7"),
        "where-8-9": ("where-8", "where-9"),
    }


def test_a_choice_card_is_no_question_and_its_question_is_no_card():
    with refused("unknown-question", MalformedError):
        Ask("where-1-2")
    with refused("unknown-card", MalformedError):
        Card.parse("where-1")
