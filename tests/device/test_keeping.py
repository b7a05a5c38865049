"""Two tabs, a killed tab, and rows that are damaged or of a newer release."""

import json
from pathlib import Path

import pytest

from ramz.device import rows
from tests.device.phone import Phone, Refused, finished, refusal, until

SHEET = {"rows": {}, "crossed": [3]}


@pytest.fixture
def phone():
    return Phone()


@pytest.fixture
def table(phone):
    table = phone.open("hard")
    phone.my_turn(table)
    return table


def asking(phone, table, which=0):
    game = phone.game(table)
    move = {"ask": game.view(game.turn).questions[which]}
    return phone.steps("move", table=table, number=len(game.moves), move=move)


def test_one_move_from_two_tabs_counts_once(phone, table):
    before = len(phone.game(table).moves)
    first, second = until(asking(phone, table), "write"), until(asking(phone, table), "write")
    assert finished(first) == finished(second)
    assert len(phone.game(table).moves) == before + 1


def test_of_two_different_moves_the_later_is_refused(phone, table):
    first, second = until(asking(phone, table), "write"), until(asking(phone, table, -1), "write")
    shown = finished(second)
    with pytest.raises(Refused, match="stale-move"):
        finished(first)
    assert phone.shown[table]["snapshot"] == shown


def test_a_move_that_another_change_overtakes_is_still_made(phone, table):
    before = len(phone.game(table).moves)
    move = until(asking(phone, table), "write")
    phone("react", table=table, says="hmm")
    shown = finished(move)
    assert (len(shown["view"]["moves"]), shown["reaction"]["says"]) == (before + 1, "hmm")


def test_two_tabs_make_a_bots_move_once_and_a_killed_one_leaves_it_to_the_next(phone, table):
    made = len(finished(asking(phone, table))["view"]["moves"])
    killed, first, second = (until(phone.steps("moveBots", table=table), "write") for _ in "123")
    killed.close()
    assert len(phone.game(table).moves) == made
    finished(first), finished(second)
    assert len(phone.game(table).moves) == made + 1


def test_a_bot_drops_its_move_if_the_player_resigns_while_it_thinks(phone, table):
    made = len(finished(asking(phone, table))["view"]["moves"])
    thinking = until(phone.steps("moveBots", table=table), "wait")
    shown = phone("move", table=table, number=made, move={"resign": True})
    finished(thinking)
    assert phone.shown[table]["snapshot"] == shown


def edited(row, **changes):
    return json.dumps(row | {"table": row["table"] | changes})


@pytest.mark.parametrize(
    ("code", "spoil"),
    [
        ("damaged", lambda row: ""),
        ("damaged", lambda row: json.dumps(row)[:-40]),
        ("damaged", lambda row: "[]"),
        ("damaged", lambda row: edited(row, id="another")),
        ("damaged", lambda row: edited(row, order=[])),
        ("damaged", lambda row: edited(row, game=row["table"]["game"] | {"hands": ["1b"]})),
        ("newer-table", lambda row: json.dumps({"format": rows.FORMAT + 1})),
        ("newer-table", lambda row: edited(row, from_a_later_release=True)),
    ],
)
def test_a_row_that_cant_be_read_is_refused_left_alone_and_hides_no_other(
    phone, table, code, spoil
):
    other = phone.open("easy")
    phone.rows["tables"][table]["text"] = text = spoil(phone.row(table))
    for operation in ("snapshot", "move", "moveBots", "rematch"):
        refused = refusal(phone, operation, table=table, number=0, move={"resign": True})
        assert (refused.code, refused.kind) == (code, "damaged")
    assert phone.rows["tables"][table]["text"] == text
    assert [it["table"] for it in phone("games")["running"]] == [other]


def test_a_look_mends_the_pages_copy_and_otherwise_writes_nothing(phone, table):
    shown = phone.shown.pop(table)
    phone("snapshot", table=table)
    assert phone.shown[table] == shown
    phone.time += 100
    assert "write" not in [it["do"] for it in phone.steps("snapshot", table=table)]


def test_of_two_sheets_from_one_base_the_later_has_to_merge(phone, table):
    late = phone.steps("saveNotes", table=table, revision=1, base=0, sheet=SHEET | {"crossed": []})
    until(late, "write")
    phone("saveNotes", table=table, revision=1, base=0, sheet=SHEET)
    with pytest.raises(Refused, match="stale-notes"):
        finished(late)
    phone("saveNotes", table=table, revision=1, sheet=SHEET | {"crossed": []})
    assert refusal(phone, "saveNotes", table=table, revision=2, sheet={}).code == "malformed"
    assert phone("notes", table=table) == {"revision": 1, "sheet": SHEET}


def test_damaged_notes_leave_the_game_alone_and_can_be_replaced(phone, table):
    phone("saveNotes", table=table, revision=4, sheet=SHEET)
    [row] = phone.rows["notes"].values()
    row["text"] = "{"
    assert refusal(phone, "notes", table=table).code == "damaged-notes"
    finished(asking(phone, table))
    phone("saveNotes", table=table, revision=1, base=0, sheet=SHEET)
    assert phone("notes", table=table)["sheet"] == SHEET


def test_rows_of_the_first_format_open_whole_and_can_be_played_on(phone):
    stored = json.loads((Path(__file__).parent / "format-1.json").read_text(encoding="utf-8"))
    phone.rows = stored["rows"]
    solo, shared = stored["shown"]
    assert phone("notes", table=solo)["sheet"] == SHEET
    for table in (solo, shared):
        before = stored["shown"][table]["snapshot"]
        for player in before["players"]:
            player |= {"guest_bot": False, "halted": None}
        assert before.items() <= phone("snapshot", table=table).items()
        phone.play_out(table)
