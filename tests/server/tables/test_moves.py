from functools import partial

import pytest

import ramz
from tests.server.clients import (
    ok,
    question,
    refusal,
    refusal_in_both_languages,
    running,
    seated,
    together,
    watcher,
)

MALFORMED = [
    {},
    None,
    "sum-all",
    {"ask": "sum-everything"},
    {"ask": "where-8-9"},
    {"ask": ["sum-all"]},
    {"ask": "sum-all", "pass": True},
    {"pass": False},
    {"resign": 1},
    {"resign": "true"},
    {"declare": None},
    {"declare": ""},
    {"declare": "0b 1b 2b 3b"},
    {"declare": "0b 0b 1b 2b 3b"},
    {"declare": "0b 1b 2b 3b 5b"},
    {"declare": "0b 1b 2b 3b \x00"},
    {"declare": "0b " * 50},
]


def test_a_move_replies_as_get_does_and_everyone_hears_the_answer(http):
    first, second = seated(http)
    move = question(first.view)
    reply = ok(first.move(0, move))
    assert reply == first.look()
    (made,) = reply["view"]["moves"]
    assert (made["seat"], made["ask"], list(made["answers"])) == (0, move["ask"], ["1"])
    assert second.view["moves"] == watcher(first).view["moves"] == [made]
    assert (reply["options"]["ask"], second.look()["options"]["ask"]) == (False, True)


def test_the_record_comes_at_the_end_and_replays_to_what_each_seat_saw(http):
    first, second = people = seated(http)
    first.ask()
    assert refusal(first.send("GET", "/record")) == (409, "not-over")
    view = second.play({"declare": first.view["hand"]})["view"]
    assert (view["over"], view["turn"], view["winners"]) == (True, None, [1])
    game = ramz.Game.from_record(ok(first.send("GET", "/record")))
    assert [person.view for person in people] == [game.view(seat).to_json() for seat in (0, 1)]
    assert refusal(first.move(2, {"resign": True})) == (409, "game-over")


def test_a_last_turn_allows_only_declaring_or_passing(http):
    first, second = seated(http, rules="equal-turns")
    first.play({"declare": second.view["hand"]})
    options = second.look()["options"]
    assert (options["ask"], options["declare"], options["may_pass"]) == (False, True, True)
    assert refusal(second.move(1, question(second.view))) == (409, "last-turn")
    view = second.play({"pass": True})["view"]
    assert (view["over"], view["winners"]) == (True, [0])


def test_the_same_move_again_changes_nothing_however_late(http):
    first, second = seated(http)
    move = question(first.view)
    assert ok(first.move(0, move)) == ok(first.move(0, move))
    second.ask()
    code = second.view["hand"]
    end = ok(first.move(2, {"declare": code}))
    assert ok(first.move(0, move)) == ok(first.move(2, {"declare": code})) == end
    assert len(end["view"]["moves"]) == 3


def test_a_refused_move_is_explained_and_changes_nothing(http):
    first, second = seated(http)
    asked, other = question(first.view), question(first.view, 1)
    ok(first.move(0, asked))
    before = first.look(), second.look()

    def refused(person, number, move):
        return refusal_in_both_languages(lambda headers: person.move(number, move, headers=headers))

    with first.listening() as line:
        line.snapshot()
        assert refused(first, 1, other) == (409, "not-your-turn")
        assert refused(first, 1, other | {"seat": 1}) == (409, "not-your-turn")
        assert refused(second, 1, asked) == (409, "not-face-up")
        assert refused(second, 1, {"pass": True}) == (409, "no-passing")
        assert refused(first, 0, other) == (409, "stale-move")
        assert refused(second, 0, asked) == (409, "stale-move")
        assert refused(second, 2, other) == (409, "stale-move")
        assert refused(second, 2**53, other) == (409, "stale-move")
        for move in MALFORMED:
            assert refused(second, 1, move)[0] == 422, move
        for number in (-1, "1", 1.5, True, None, 10**30):
            assert refused(second, number, other) == (422, "malformed"), number
        assert line.is_quiet()
        assert (first.look(), second.look()) == before


def test_a_secret_declaration_cannot_be_guessed_by_repeating_it(http):
    first, second, _ = seated(http, 3)
    move = {"declare": first.view["hand"]}
    ok(first.move(0, move))
    same, other = second.move(0, move), second.move(0, {"declare": second.view["hand"]})
    assert refusal(same) == (409, "stale-move")
    assert same.content == other.content


def test_of_racing_moves_one_is_made(http):
    first, second = seated(http)
    tries = [(first, question(first.view, at)) for at in range(6)] + [(second, {"resign": True})]
    replies = together(*(partial(person.move, 0, move) for person, move in tries))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 6
    (made,) = first.view["moves"]
    (winner,) = [move for (_, move), reply in zip(tries, replies, strict=True) if reply.is_success]
    assert winner.items() <= made.items()


def test_racing_copies_of_a_move_all_succeed_and_make_it_once(http):
    first, _ = seated(http)
    replies = together(*[partial(first.move, 0, question(first.view))] * 6)
    assert [len(ok(reply)["view"]["moves"]) for reply in replies] == [1] * 6


@pytest.mark.parametrize(
    "body",
    [
        {"number": 0, "move": {"resign": True}},
        {"number": 0, "move": {"resign": True}, "seat": 1},
        {"number": 0.0, "move": {"resign": True}},
        {"number": 0, "move": {"pass_": True}},
        {"number": 0, "move": {"pass": True}},
        {"number": 0, "move": {"declare": "0b"}},
        {"number": 3, "move": {"ask": "sum-all"}},
    ],
)
def test_the_short_way_to_a_move_answers_like_the_long_one(tmp_path, body):
    with running(str(tmp_path / "games.db")) as http:
        first, _ = seated(http)
        short, long = (
            first.send("POST", "/moves", json=body, headers={"content-type": kind})
            for kind in ("application/json", "application/json; charset=utf-8")
        )
    assert (short.status_code, short.headers) == (long.status_code, long.headers)
    assert short.content == long.content
