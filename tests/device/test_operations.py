"""The coach and the companion on a device, and what it says to a request that makes no sense."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from ramz import api, coach
from ramz.device.operations import OPERATIONS
from tests.device.phone import Phone, refusal


def test_the_page_and_python_name_the_same_operations():
    source = Path(__file__).parents[2] / "web/src/backend/local/worker/protocol.ts"
    named = re.findall(r"^  (\w+): \[", source.read_text(encoding="utf-8"), re.MULTILINE)
    assert {*named, "moveBots"} == OPERATIONS.keys()


def test_the_puzzles_day_turns_at_midnight_in_tehran():
    phone = Phone()
    phone.time = datetime(2026, 3, 20, 20, 29, 59, tzinfo=UTC).timestamp()
    assert phone("puzzleDay") == {"today": "2026-03-20", "seconds_left": 1}
    assert refusal(phone, "puzzle", level="easy", seed="2026-03-21").code == "no-puzzle"
    phone.time += 1
    today, puzzle = {"level": "easy", "seed": "today"}, coach.puzzle("2026-03-21")
    assert phone("puzzle", **today)["view"] == json.loads(json.dumps(puzzle.view().to_json()))
    first_fact = api.hints.next_fact(puzzle.view(), "facts", {"rows": {}, "crossed": []})
    assert phone("puzzleHint", **today, kind="fact", tried=[]) == json.loads(json.dumps(first_fact))
    assert phone("guessPuzzle", **today, code=str(puzzle.solution))["correct"]


def test_hints_lessons_and_the_companion():
    phone = Phone()
    table = phone.open("easy")
    phone.my_turn(table)
    assert phone("hint", table=table, kind="card") != phone("hint", table=table)
    assert phone("lesson", name="duel") == json.loads(json.dumps(api.lessons.lesson("duel")))
    phone.file = "me 1w 2w 3b 4w 9b".encode("utf-16")
    sheet = phone("parseCompanionSheet")
    assert phone("previewCompanionSheet")["sheet"] == sheet
    assert sheet["hand"] == "1w 2w 3b 4w 9b"
    report = phone("solveCompanionSheet", request={"sheet": sheet, "show": "warnings"})
    assert report["possible"] is True


def test_a_finished_game_and_its_pasted_record_share_one_review(monkeypatch):
    # One step to a call, however fast this machine is.
    monkeypatch.setattr(api.reviews.advance, "__defaults__", (0,))
    phone = Phone()
    table = phone.open("easy")
    phone.my_turn(table)
    question = phone.game(table).view(phone.game(table).turn).questions[0]
    number = len(phone.play(table, {"ask": question})["view"]["moves"]) - 1
    phone.my_turn(table)
    phone.play(table, {"resign": True})
    assert phone("race", table=table)
    assert phone("review", review=table)["done"] == 1
    phone.file = json.dumps(phone("record", review=table)).encode()
    key = phone("reviewRecord")["review"]
    done = 1
    while (shown := phone("review", review=key))["review"] is None:
        assert shown["done"] == (done := done + 1)
    assert phone("review", review=table)["review"] == shown["review"]
    assert phone("retryMove", review=key, number=number, move={"ask": question})

    phone.rows["reviews"][key]["text"] = "{"
    refused = refusal(phone, "review", review=key)
    assert (refused.kind, "server" in refused.message) == ("damaged", False)
    assert phone("record", review=phone("reviewRecord")["review"]) == json.loads(phone.file)


@pytest.mark.parametrize(
    ("code", "operation", "arguments"),
    [
        ("malformed", "explode", {}),
        ("malformed", "snapshot", {}),
        ("malformed", "snapshot", {"table": 7}),
        ("malformed", "snapshot", {"table": "a", "seat": -1}),
        ("malformed", "snapshot", {"table": "a", "seat": True}),
        ("malformed", "lesson", {"name": "chess"}),
        ("malformed", "openTable", {"name": "Sara", "others": [["easy"]]}),
        ("malformed", "openTable", {"name": "Sara", "others": ["easy"] * 4}),
        ("malformed", "openTable", {"name": "Sara", "others": ["easy"], "clock": 5}),
        ("needs-server", "openTable", {"name": "Sara", "others": ["human"]}),
        ("name-length", "openTable", {"name": " ", "others": ["easy"]}),
        ("no-table", "snapshot", {"table": "abcdefghjkmnpq"}),
        ("no-review", "review", {"review": "0" * 24}),
        ("too-large", "reviewRecord", {}),
        ("failed", "solveCompanionSheet", {"request": {}}),
    ],
)
def test_a_bad_request_is_refused_in_both_languages_and_stores_nothing(code, operation, arguments):
    phone = Phone()
    phone.file = b" " * 70_000
    english, persian = (refusal(phone, operation, language=it, **arguments) for it in ("en", "fa"))
    assert (english.code, english.kind) == (persian.code, persian.kind) == (code, "refused")
    assert re.search("[آ-ی]", persian.message)
    assert not re.search("[آ-ی]", english.message)
    assert not any(phone.rows.values())
