import json
from dataclasses import replace
from pathlib import Path

import pytest

from ramz import Ask, Declare, Game, MalformedError, View
from tests.rules.games import CODES, play, refused, table


def test_a_view_has_the_documented_form():
    game = table(top=["where-8-9"]).play(Ask("where-8")).play(Declare("0b 3w 4b 7b 9b"))
    documented = {
        "seat": 0,
        "hand": "0b 3w 4b 7b 9w",
        "turn": 0,
        "over": False,
        "winners": [],
        "face_up": list(game.face_up),
        "moves": [
            {"seat": 0, "ask": "where-8", "answers": {"1": ["D", "E"]}},
            {"seat": 1, "declare": "0b 3w 4b 7b 9b", "correct": False},
        ],
    }
    view = game.view(0).to_json()
    assert {key: view[key] for key in documented} == documented


def test_with_two_players_the_only_reply_is_right_or_wrong():
    view = play(table(), "wrong").view(0)
    assert CODES[2][1] not in f"{view.to_json()} {view} {view!r}"
    assert (view.center, view.hands) == (None, None)


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("word", ["right", "wrong"])
def test_a_secret_declarer_sees_the_center_and_the_others_only_the_verdict(players, word):
    game = play(table(players), word)
    own = game.view(0).to_json()
    assert own["center"] == CODES[players][-1]
    assert own["moves"][0]["declare"] == CODES[players][-1 if word == "right" else 0]
    for seat in (*range(1, players), None):
        view = game.view(seat).to_json()
        assert view["moves"] == [{"seat": 0, "declare": None, "correct": word == "right"}]
        assert view["winners"] == ([0] if word == "right" else [])
        assert (view["center"], view["hands"]) == (None, None)


def test_resigning_does_not_show_the_center():
    assert play(table(3), "resign").view(0).center is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_end_shows_all_codes_and_declarations(players):
    game = play(table(players), "wrong " * (players - 1) + "right")
    for seat in range(players):
        view = game.view(seat).to_json()
        assert view["turn"] is None
        assert view["hands"] == CODES[players][:players]
        assert view["center"] == (CODES[players][-1] if players > 2 else None)
        assert view["moves"][0]["declare"] == CODES[players][0]


def test_printing_a_game_shows_no_tile():
    assert repr(table()) == "<Game: 2 players, first-wins, 0 moves, seat 0 to move>"


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("seat", 2),
        ("turn", True),
        ("hand", "0b 3w 4b 7b"),
        ("winners", 0),
        ("ending", "bored"),
        ("cards_left", 22),
        ("face_up", ["sum"]),
        ("hands", CODES[2][:1]),
        ("moves", [{"seat": 0, "ask": "range"}]),
        ("moves", [{"seat": 0, "ask": "range", "answers": {"3": 4}}]),
        ("moves", [{"seat": 0, "ask": "range", "answers": {"1": "4"}}]),
    ],
)
def test_a_damaged_view_names_its_key(key, value):
    data = table().view(0).to_json()
    for damaged in (data | {key: value}, {k: v for k, v in data.items() if k != key}):
        with refused("damaged-view", MalformedError) as caught:
            View.from_json(damaged)
        assert f'"{key}"' in str(caught.value)


@pytest.mark.parametrize("data", [None, [], "{", b"\xff"])
def test_what_is_no_view_is_refused(data):
    with refused("not-a-view", MalformedError):
        View.from_json(data)


def test_a_seat_without_its_hand_is_refused():
    with refused("damaged-view", MalformedError) as caught:
        View.from_json(table().view(0).to_json() | {"hand": None})
    assert '"hand"' in str(caught.value)


RELEASED = json.loads((Path(__file__).parents[1] / "released/views-4e4b062.json").read_bytes())


@pytest.mark.parametrize("kept", RELEASED)
def test_a_view_that_the_release_wrote_is_read(kept):
    read = View.from_json(kept["view"])
    game = Game.from_record(kept["record"])
    true = game.view(read.seat)
    assert "shown" not in kept["view"]
    assert replace(read, shown=true.shown) == true
    assert sorted(read.shown) == sorted(true.shown)
    # With the pile in that order, the same moves lead to the same cards.
    deck = (*read.shown, *game.deal.deck[len(read.shown) :])
    assert Game.from_record(kept["record"] | {"deck": list(map(str, deck))}).view(read.seat) == read


def test_an_older_view_whose_cards_do_not_fit_its_moves_is_refused():
    view = RELEASED[1]["view"]
    for face_up in (view["face_up"][1:], view["face_up"][:1] * 6):
        with refused("damaged-view", MalformedError) as caught:
            View.from_json(view | {"face_up": face_up})
        assert "don't fit" in str(caught.value)
