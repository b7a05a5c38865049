import hashlib
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import ramz
from ramz import Code, Question, RamzError
from ramz.coach import Sheet, daily, puzzle, puzzles
from ramz.coach.puzzles.grading import solvable
from ramz.coach.puzzles.making import until_tomorrow
from ramz.inference import Fact, Knowledge
from tests.coach.positions import deals_of, hints

NOWRUZ = date(2027, 3, 21)


@pytest.mark.parametrize("level", puzzles.LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_one_solution_and_no_needless_clue(level, seed):
    found = puzzle(str(seed), level)
    known = found.knowledge
    assert known.players == (3 if level == "hard" else 2)
    assert {deal[None] for deal in deals_of(known)} == {found.solution}
    for fact in known.facts:
        fewer = replace(known, facts=tuple(other for other in known.facts if other != fact))
        assert len({deal[None] for deal in deals_of(fewer)}) > 1
    assert Knowledge.from_view(found.view()) == known
    assert ramz.View.from_json(found.view().to_json()) == found.view()
    sheet = Sheet().marked(*(claim for each in hints(found.view()) for claim in each.claims))
    assert [sheet.slot(None, at) for at in range(5)] == [{tile} for tile in found.solution]


@pytest.mark.parametrize("seed", range(10))
def test_the_level_is_the_reasoning_that_it_takes(seed):
    assert solvable(puzzle(str(seed), "easy").knowledge, 1)
    medium = puzzle(str(seed), "medium").knowledge
    assert (solvable(medium, 1), solvable(medium, 2)) == (False, True)


def test_grading_follows_a_pencil():
    hand = Code.parse("0b 0w 1b 2w 7w")
    plain = [
        Fact(1, Question.WHERE_8, ("D", "E")),
        Fact(1, Question.SUM_RIGHT, 21),
        Fact(1, Question.WHERE_2, ("B",)),
    ]
    assert puzzles.grade(Knowledge(2, 0, hand, tuple(plain))) == "easy"
    assert puzzles.grade(Knowledge(2, 0, hand, tuple(plain[:2]))) is None


def test_a_days_puzzle_never_changes():
    """People share these by their date. If this fails, mend the code and not the test."""
    assert str(daily(NOWRUZ, "easy")).splitlines() == [
        "# Ramz puzzle, 2027-03-21, easy",
        "players 2",
        "me 0w 2w 4w 7b 7w",
        "Sara sum-middle 12",
        "Sara where-2 B",
        "Sara same-color ABCD",
        "Sara sum-all 20",
    ]
    days = [NOWRUZ + timedelta(days) for days in range(0, 3650, 73)]
    sheets = [str(daily(day, level)) for day in days for level in puzzles.LEVELS]
    assert len({sheet.partition("\n")[2] for sheet in sheets}) == 150
    assert hashlib.sha256("".join(sheets).encode()).hexdigest()[:16] == "556ecd20f660a391"


@pytest.mark.parametrize(("minute", "day"), [(29, 20), (30, 21)])
def test_the_day_turns_at_midnight_in_tehran(minute, day):
    now = datetime(2027, 3, 20, 20, minute, tzinfo=UTC).timestamp()
    assert puzzles.today(now=now) == date(2027, 3, day)
    assert puzzles.today(ZoneInfo("America/Toronto"), now) == date(2027, 3, 20)


def test_a_new_question_changes_no_puzzle(tmp_path):
    """Adds a question to a copy of the package, ahead of all the others."""
    skipped = shutil.ignore_patterns("static", "__pycache__")
    copy = shutil.copytree(Path(ramz.__file__).parent, tmp_path / "ramz", ignore=skipped)
    for file, before, line in [
        ("rules/pieces/questions.py", "WHERE_0 =", 'LOWEST = "lowest"'),
        ("rules/pieces/questions.py", '"range":', '"lowest": ("sum", lambda it: it[0].number),'),
        ("inference/codes.py", '"range":', '"lowest": number[0],'),
    ]:
        text = (copy / file).read_text(encoding="utf-8")
        (copy / file).write_text(text.replace(before, f"{line}\n    {before}"), encoding="utf-8")
    script = (
        "import ramz; print(ramz.QUESTIONS[0])\n"
        f"for level in {puzzles.LEVELS}: print(ramz.coach.puzzle('{NOWRUZ}', level))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    expected = ["lowest", *(str(daily(NOWRUZ, level)) for level in puzzles.LEVELS)]
    assert printed.strip() == "\n".join(expected)


def test_an_unknown_level_is_named():
    with pytest.raises(RamzError, match="'expert' is not a level"):
        puzzle("1", "expert")


@pytest.mark.parametrize(
    ("zone", "moment", "seconds"),
    [
        ("Asia/Tehran", "2026-03-20T23:59:30+03:30", 30),
        ("Asia/Tehran", "2026-03-21T00:00:00+03:30", 24 * 3600),
        ("Europe/Berlin", "2026-03-29T00:00:00+01:00", 23 * 3600),
    ],
)
def test_the_day_ends_at_the_zones_midnight(zone, moment, seconds):
    assert until_tomorrow(ZoneInfo(zone), datetime.fromisoformat(moment).timestamp()) == seconds
