from functools import partial

from ramz.api.notes import MAX_CASES
from tests.server.clients import host, refusal, seated, sheet, together

BLANK = {"revision": 0, "sheet": {"rows": {}, "crossed": []}}
FULL_SLOT = {"numbers": list(range(10)), "colors": ["b", "w", "g"], "tile": "9w"}
CASE = {"id": "a" * 12, "row": "target", "cells": dict.fromkeys("ABCDE", "9w"), "struck": False}


def test_notes_belong_to_one_seat_at_one_table(http):
    token = "the-same-token-at-two-tables-0123456789"
    first, second = seated(http, token=token)
    elsewhere = host(http, "hard", token=token)
    before = first.look(), second.look()
    with second.listening() as line:
        line.snapshot()
        assert first.write(1, sheet(3)).status_code == 204
        assert line.is_quiet()
        assert second.notes() == BLANK
        second.write(9, sheet(4))
        assert first.notes() == {"revision": 1, "sheet": sheet(3)}
        assert second.notes() == {"revision": 9, "sheet": sheet(4)}
        assert elsewhere.notes() == BLANK
        assert (first.look(), second.look()) == before


def test_the_highest_revision_wins_in_any_order(http):
    first, _ = seated(http)
    together(*(partial(first.write, revision, sheet(revision)) for revision in range(8, 0, -1)))
    assert first.write(7, sheet(0)).status_code == first.write(8, sheet(0)).status_code == 204
    assert first.notes() == {"revision": 8, "sheet": sheet(8)}
    first.write(2**53, sheet(1))
    assert first.notes() == {"revision": 2**53, "sheet": sheet(1)}


def test_the_fullest_sheet_fits_and_anything_more_is_refused(http):
    first, _ = seated(http)
    rows = {row: [FULL_SLOT] * 5 for row in ("target", "0", "1", "2", "3")}
    fullest = {"rows": rows, "crossed": list(range(20))} | {
        "cases": [CASE] * MAX_CASES,
        "ticked": list(range(200)),
        "holders": {str(index): "target" for index in range(20)},
    }
    assert first.write(1, fullest).status_code == 204
    for fault in [
        {"crossed": [20]},
        {"cases": [CASE] * (MAX_CASES + 1)},
        {"cases": [CASE | {"id": "any text"}]},
        {"cases": [CASE | {"cells": {"F": "1"}}]},
        {"cases": [CASE | {"cells": {"A": "5b"}}]},
        {"ticked": [200]},
        {"holders": {"20": "target"}},
        {"holders": {"0": "4"}},
        {"crossed": [0] * 21},
        {"text": "anything"},
        {"rows": {"4": []}},
        {"rows": {"target": [FULL_SLOT] * 6}},
        {"rows": {"target": [FULL_SLOT | {"numbers": [10]}]}},
        {"rows": {"target": [FULL_SLOT | {"colors": ["red"]}]}},
        {"rows": {"target": [FULL_SLOT | {"tile": "5b"}]}},
        {"rows": {"target": [FULL_SLOT | {"text": "anything"}]}},
    ]:
        assert refusal(first.write(2, fullest | fault)) == (422, "malformed"), fault
    assert refusal(first.write(2, fullest | {"text": "x" * 8192})) == (413, "too-large")
    assert first.notes() == {"revision": 1, "sheet": fullest}


def test_a_field_that_is_left_out_stays_and_an_empty_one_is_emptied(http):
    first, _ = seated(http)
    extras = {"cases": [CASE], "ticked": [1], "holders": {"3": "1"}}
    first.write(1, sheet(1) | extras)
    first.write(2, sheet(2))
    assert first.notes()["sheet"] == sheet(2) | extras
    first.write(3, sheet(3) | {"cases": []})
    assert first.notes()["sheet"] == sheet(3) | extras | {"cases": []}


def test_there_are_no_notes_before_the_game(http):
    sara = host(http)
    assert refusal(sara.write(1, sheet())) == (409, "not-started")
    assert refusal(sara.send("GET", "/notes")) == (409, "not-started")


def test_a_sheet_made_from_an_older_revision_is_refused_until_it_is_merged(http):
    first, _ = seated(http)
    assert refusal(first.write(4, sheet(1), base=3)) == (409, "stale-notes")
    assert first.write(1, sheet(1), base=0).status_code == 204
    for revision in (1, 9):
        assert refusal(first.write(revision, sheet(2), base=0)) == (409, "stale-notes")
    assert refusal(first.write(1, sheet(2), base=1)) == (422, "old-revision")
    assert first.notes() == {"revision": 1, "sheet": sheet(1)}
    for _ in range(2):
        assert first.write(2, sheet(1, 2), base=1).status_code == 204
    assert first.notes() == {"revision": 2, "sheet": sheet(1, 2)}


def test_of_the_sheets_made_from_one_revision_exactly_one_is_kept(http):
    first, _ = seated(http)
    for base in (0, 1):
        replies = together(
            *(partial(first.write, base + 1, sheet(at), base=base) for at in range(6))
        )
        statuses = [reply.status_code for reply in replies]
        assert sorted(statuses) == [204] + [409] * 5
        assert first.notes()["sheet"] == sheet(statuses.index(204))
