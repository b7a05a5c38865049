"""Every hint can be followed from the player's tiles, the sheet and the answers that it marks."""

import random
from dataclasses import replace

import pytest

from ramz import TILES, Code, Declare, Tile
from ramz.api.notes import marks
from ramz.coach import Sheet, hint, puzzle, shapes
from ramz.inference import Knowledge, solve, stated_marks
from ramz.rules import Event
from ramz.tables.help import help_for
from tests.coach.checker import ANY, Paper, Reader, check
from tests.coach.positions import heard, hints
from tests.enumeration import random_questions


def as_cases(listed):
    """A sheet with these cases, as a browser sends it."""
    cases = [
        {"row": row, "struck": False, "cells": dict(zip("ABCDE", signs, strict=False))}
        for row, each in listed.items()
        for signs in ([sign.strip("?") for sign in case.split()] for case in each)
    ]
    return {"rows": {}, "crossed": [], "cases": cases}


def followed(view, level="facts", with_cases=True):
    """Each hint from a blank sheet on, checked before it is written down."""
    help_ = stated_marks(Knowledge.from_view(view)) if level == "facts" else None
    sheet, paper, steps = Sheet(), Paper(help_for(view, level)), []
    while (found := hint(view, sheet, help_)).kind == "fact":
        steps.append(advice := shapes.advice(found))
        try:
            check(view, paper, advice)
        except AssertionError as error:
            raise AssertionError(f"hint {len(steps)}: {error}: {advice}") from error
        sheet = sheet.marked(*found.claims)
        paper.write(advice["marks"])
        if with_cases:
            paper.list_cases(advice)
            sheet = replace(sheet, cases=marks(as_cases(paper.cases)).cases)
    assert found.kind == "nothing"
    assert ("Declare it" in found.nudge.en) == (solve(view).codes == 1)
    return steps


@pytest.mark.parametrize(
    ("level", "seed"),
    [(level, str(seed)) for level in ("easy", "medium") for seed in range(8)]
    + [("hard", str(seed)) for seed in range(3)],
)
def test_a_puzzles_hints_can_be_followed_to_its_code(level, seed):
    assert followed(puzzle(seed, level).view())


@pytest.mark.parametrize(
    ("players", "seed", "asked"),
    [(2, seed, 1 + seed % 8) for seed in range(16)]
    + [(players, seed, 2 + seed) for players in (3, 4) for seed in range(4)],
)
def test_a_games_hints_can_be_followed(players, seed, asked):
    view = random_questions(players, seed, asked)[-1].view(seed % players)
    followed(view, "facts" if seed % 3 else "paper", with_cases=seed % 2)


@pytest.mark.parametrize(
    ("day", "level"), [("2026-12-25", "medium"), ("2026-12-25", "hard"), ("2026-12-21", "medium")]
)
def test_the_puzzles_whose_first_released_hints_could_not_be_followed(day, level):
    steps = followed(puzzle(day, level).view())
    assert len(steps) > 2


def test_a_wrong_try_is_a_premise_and_is_never_listed_as_fitting():
    view = heard("0b 0w 1b 2w 7w", "1w 3b 5g 8b 8w", asked="where-8 sum-right sum-left").view(0)
    tried = Event(0, Declare(Code.parse("1w 3w 5g 8b 8w")), correct=False)
    steps = followed(replace(view, moves=(*view.moves, tried)))
    assert {"move": len(view.moves), "seat": None} in steps[-1]["clues"]
    assert [case["row"] for case in steps[-1]["cases"] if case["fits"]] == ["1w 3b 5g 8b 8w"]


def test_nothing_is_built_on_a_guess():
    view = heard("0b 0w 1b 2w 7w", "1w 3b 5g 8b 8w", asked="where-8 sum-right sum-left").view(0)
    sheet, paper = Sheet({(None, 1): frozenset([Tile(3, "w")])}), Paper()
    paper.write([{"row": "target", "at": 1, "tiles": ["3b", "3w"]}])
    while (found := hint(view, sheet)).kind == "fact":
        check(view, paper, advice := shapes.advice(found))
        sheet = sheet.marked(*found.claims)
        paper.write(advice["marks"])
    assert Tile(3, "b") not in sheet.crossed
    assert sheet.slot(None, 0) == {Tile(1, "w")}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_reason_against_a_wrong_mark_can_be_followed(players):
    chance, view, slips = random.Random(players), random_questions(players, 1, 5)[-1].view(0), 0
    help_, paper = stated_marks(Knowledge.from_view(view)), Paper(help_for(view, "facts"))
    for _ in range(25):
        row = None if players == 2 else chance.choice([None, 1, 2])
        at, tile = chance.randrange(4), chance.choice([it for it in TILES if it not in view.hand])
        found = hint(view, Sheet({(row, at): frozenset([tile])}), help_)
        if found.kind == "slip":
            advice, slips = shapes.advice(found), slips + 1
            advice["marks"][0]["tiles"] = sorted(ANY - {str(tile)})
            reader = Reader(view, paper, advice)
            reader.check_grounds()
            reader.check_cases()
            reader.check_marks()
    assert slips > 10


def test_an_unfinished_list_of_cases_is_no_premise():
    view = heard("0b 0w 1b 2w 7w", "1w 3b 5g 8b 8w", asked="where-8 sum-right sum-left").view(0)
    sheet = marks(as_cases({"target": ["1w 3w 5g 8b 8w"]}))
    assert list(hints(view, sheet)) == list(hints(view))


SOUND = {
    "reason": {"en": "D and E are 8s, and the right three sum to 21, so C is 5."},
    "clues": [{"move": 2, "seat": 1}],
    "marks": [{"row": "target", "at": 2, "tiles": ["5g"]}],
    "cases": [{"row": "? ? 5g 8b 8w", "fits": True}],
    "cases_of": "target",
}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"reason": {"en": "C is 5."}}, "no reason"),
        ({"reason": {"en": "The other answers rule out the 4, so C is 5."}}, "leans on"),
        ({"reason": {"en": "B is black 2, so C is 5."}}, "doesn't say that of B"),
        ({"reason": {"en": "D and E are 8 and 9, so C is 5."}}, "doesn't say that of E"),
        ({"reason": {"en": "You have crossed out both 4s, so C is 5."}}, "cross is not"),
        ({"reason": {"en": "You hold white 4, so C is 5."}}, "lacks a tile"),
        ({"cases": [{"row": "? ? 5g 7b 9w", "fits": True}]}, "contradicts the sheet"),
        ({"cases": [{"row": "? ? 6 8b 8w", "fits": True}]}, "contradicts the answers"),
        ({"cases": [{"row": "1w ? 5g 8b 8w", "fits": True}]}, "is missing"),
        ({"cases": [{"row": "1w ? 5g 8b 8w", "fits": False}]}, "is possible"),
        ({"cases": [], "clues": []}, "doesn't follow"),
    ],
)
def test_the_checker_refuses_each_kind_of_gap(change, complaint):
    view = heard("0b 0w 1b 2w 7w", "1w 2b 5g 8b 8w", asked="where-8 sum-right").view(0)
    paper = Paper({"rows": {"target": [[], [], [], ["8b"], ["8w"]]}, "crossed": []})
    check(view, paper, SOUND)
    with pytest.raises(AssertionError, match=complaint):
        check(view, paper, SOUND | change)
