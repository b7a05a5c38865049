import json
from pathlib import Path

import pytest

from ramz import CARDS, Game, RecordError
from tests.rules.games import CODES, TABLES, play, refused, table

PLAYTHROUGHS = [
    json.loads(line)
    for line in Path(__file__).with_name("playthroughs.jsonl").read_text().splitlines()
]


def test_a_record_has_the_documented_form():
    assert play(table(3), "ask resign:2 wrong").to_record() == {
        "format": "ramz-game",
        "version": 1,
        "rules": "first-wins",
        "hands": CODES[3][:3],
        "center": CODES[3][3],
        "deck": list(CARDS),
        "moves": [
            {"seat": 0, "ask": "where-0"},
            {"seat": 2, "resign": True},
            {"seat": 1, "declare": CODES[3][1]},
        ],
    }
    assert play(table(3), "right pass").to_record()["moves"][1] == {"seat": 1, "pass": True}
    assert "center" not in table(2).to_record()


@pytest.mark.parametrize("kept", PLAYTHROUGHS, ids=lambda kept: kept["name"])
def test_a_kept_game_replays_as_it_was_played(kept):
    game = Game.from_record(kept["record"])
    assert [event.to_json() for event in game.moves] == kept["heard"]
    assert (game.winners, game.standing.ending) == (kept["winners"], kept["ending"])
    assert game.to_record() == kept["record"]


def test_the_kept_games_cover_every_table_and_ending():
    records = [kept["record"] for kept in PLAYTHROUGHS]
    assert {(len(record["hands"]), record["rules"]) for record in records} == set(TABLES)
    endings = {"declared", "resigned", "all-out", "no-cards", "move-limit"}
    assert {kept["ending"] for kept in PLAYTHROUGHS} == endings


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"format": "chess"}, "not-a-record"),
        ({"version": 2}, "newer-record"),
        ({"version": True}, "damaged-record"),
        ({"rules": "house"}, "unknown-rules"),
        ({"hands": CODES[2][:1]}, "player-count"),
        ({"hands": [CODES[2][0]] * 2}, "repeated-tile"),
        ({"hands": CODES[4][:2]}, "code-length"),
        ({"hands": CODES[3][:3]}, "center"),
        ({"center": CODES[3][3]}, "center"),
        ({"deck": list(CARDS[1:])}, "deck"),
        ({"deck": [CARDS[1], *CARDS[1:]]}, "deck"),
        ({"moves": None}, "damaged-record"),
        ({"moves": [{"ask": "where-0"}]}, "damaged-record"),
        ({"moves": ["where-0"]}, "malformed-move"),
        ({"moves": [{"seat": 1, "ask": "where-0"}]}, "not-your-turn"),
        ({"moves": [{"seat": 7, "resign": True}]}, "unknown-seat"),
    ],
)
def test_a_bad_record_names_its_fault(change, code):
    with refused(code, RecordError) as caught:
        Game.from_record(table().to_record() | change)
    assert isinstance(caught.value, ValueError)


def test_an_illegal_move_is_named_by_its_number():
    record = play(table(), "ask right").to_record()
    record["moves"].append({"seat": 0, "resign": True})
    with pytest.raises(RecordError, match=r"^move 3: the game is over$"):
        Game.from_record(record)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_records_file_opens_in_any_unicode_encoding(encoding):
    game = play(table(), "ask right")
    text = json.dumps(game.to_record())
    assert Game.from_json(text.encode(encoding)) == Game.from_json("\ufeff" + text) == game


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'{\n"format": "ramz-',
        b"\xff\xd8\xff\xe0",
        pytest.param(b"[" * 60_000, id="deep"),
        pytest.param("9" * 5000, id="long"),
    ],
)
def test_a_file_that_is_no_json_is_a_bad_record(data):
    with refused("not-json", RecordError):
        Game.from_json(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        (" \r\n", "is empty"),
        ("```json\n{}\n```\n", "Markdown fence"),
        ("Our game:\n~~~\n{}\n~~~", "Markdown fence"),
    ],
)
def test_an_empty_or_fenced_file_is_called_so(text, cause, encoding):
    with pytest.raises(RecordError, match=cause):
        Game.from_json(text.encode(encoding))
