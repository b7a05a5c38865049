import json
from functools import partial

import pytest

from ramz import Declare
from ramz.coach import puzzles
from tests.cli import running
from tests.cli.running import assert_refused
from tests.coach.positions import heard

THEIRS = "1w 2b 5g 8b 8w"
GAME = heard("0b 0w 1b 2w 7w", THEIRS, asked="where-8 sum-right where-2 range").play(
    Declare(THEIRS)
)
RECORD = GAME.to_record()


@pytest.fixture
def run(tmp_path):
    return partial(running.ramz, tmp_path)


def test_review_as_json_and_as_text(run, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(RECORD), encoding="utf-16")
    moves = json.loads(run("review", "game.json", "--json").stdout)["moves"]
    assert [(move["seat"], move["codes_after"]) for move in moves[4::2]] == [(0, 1)] * 3
    assert moves[0]["codes_before"] == 2288
    text = " ".join(run("review", "-", stdin=json.dumps(RECORD)).stdout.split())
    assert "1 -> 1 code. " in text
    assert "Seat 0 could have known the code on its turn 4" in text
    assert "D and E are 8s, and the right three sum to 21, so C is 5. [move 3]" in text


def test_review_uses_the_records_names_as_plain_text(run):
    players = [{"seat": 1, "bot": "hard"}, {"seat": 0, "name": "[red]Sara\x1b"}]
    record = RECORD | {"players": players, "you": 0, "timed_out": [1]}
    text = " ".join(run("review", "-", stdin=json.dumps(record)).stdout.split())
    assert "Seat 0 ([red]Sara, you) could have known" in text
    assert "2. seat 1 (hard): " in text
    assert "the clock made this move" in text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(RECORD)[:-20], "breaks off at line 1"),
        (json.dumps(RECORD | {"version": 2}), "newer Ramz"),
        (json.dumps(RECORD | {"moves": RECORD["moves"][1:]}), "move 1: it is not your turn"),
    ],
    ids=["damaged", "newer", "illegal"],
)
def test_a_bad_record_is_refused_with_its_cause(run, content, cause):
    assert_refused(run("review", "-", stdin=content), cause)


@pytest.mark.parametrize("level", puzzles.LEVELS)
def test_a_printed_puzzle_is_a_sheet_with_one_solution(run, level):
    sheet = run("puzzle", "--date", "۲۰۲۷-۰۳-۲۱", "--level", level).stdout
    [candidate] = json.loads(run("solve", "-", "--json", stdin=sheet).stdout)["candidates"]
    assert candidate["code"] == str(puzzles.puzzle("2027-03-21", level).solution)


def test_the_zone_decides_the_day(run):
    east, west = (
        run("puzzle", RAMZ_PUZZLE_TIMEZONE=zone).stdout
        for zone in ("Pacific/Kiritimati", "Etc/GMT+12")
    )
    assert east.splitlines()[0] > west.splitlines()[0]


@pytest.mark.parametrize("day", ["tomorrow", "2027-02-30", "1405-10-04"])
def test_a_bad_date_is_refused(run, day):
    assert_refused(run("puzzle", "--date", day), f"'{day}' is not a date")


def test_a_bad_level_or_zone_is_refused(run):
    assert_refused(run("puzzle", "--level", "expert"), "easy, medium, hard")
    for command in ("puzzle", "serve"):
        assert_refused(run(command, RAMZ_PUZZLE_TIMEZONE="Mars/Olympus"), "RAMZ_PUZZLE_TIMEZONE")
