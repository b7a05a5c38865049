"""Downloading one's data, and deleting oneself."""

import json
from dataclasses import replace

from sqlalchemy import text

from ramz.server.tokens import hashed
from ramz.storage.queries.people import personal
from tests.server.clients import (
    games,
    host,
    join,
    ok,
    refusal,
    rematch,
    sheet,
)
from tests.server.people.identity.calls import (
    SIGNED_OUT,
    add,
    call,
    fresh,
    link,
    rows,
    second_device,
)
from tests.server.service_time import connected


def test_the_download_has_finished_games_and_no_tile_of_a_running_one(servers, database):
    one, two = servers
    over = host(one, name="سارا")
    playing, damaged = (host(one, token=over.token) for _ in "ab")
    ali = join(playing)
    join(over).play({"resign": True})
    playing.write(1, sheet(1))
    ali.write(1, sheet(2))
    with connected(database) as connection:
        connection.execute(text(f"UPDATE tables SET state = '[' WHERE id = '{damaged.table}'"))
    address = ok(call(one, over.token, "POST", "/download"))["address"]
    reply = two.get(address)
    assert reply.headers["content-disposition"].startswith("attachment")
    data = ok(reply)
    assert set(data) == {"format", "version", "devices", "games", *personal.PARTS}
    by_table = {game["table"]: game for game in data["games"]}
    record = ok(over.send("GET", "/record"))
    assert by_table[over.table]["record"].items() <= record.items()
    assert by_table[damaged.table]["damaged"]
    running_game = by_table[playing.table]
    assert running_game["record"] is None
    assert [it["crossed"] for it in running_game["notes"]] == [[1]]
    for secret in (ali.view["hand"], hashed(ali.token), hashed(over.token)):
        assert secret not in json.dumps(running_game)
    assert refusal(add(one, fresh(), address.rpartition("/")[2])) == (404, "wrong-secret")
    secret = link(one, over.token).partition("#")[2]
    assert refusal(two.get(f"/api/player/download/{secret}")) == (404, "old-download")


def test_deleting_resigns_and_leaves_no_trace(servers, database):
    one, two = servers
    over = host(two, name="Vanishing")
    me = {"name": "Vanishing", "token": over.token}
    ali = join(over)
    ali.play({"resign": True})
    playing, solo, hosted = (
        host(two, **me),
        host(two, "easy", **me),
        host(two, *["human"] * 2, **me),
    )
    rival, guest = join(playing, token=ali.token), join(hosted, token=ali.token)
    playing.write(1, sheet(1))
    waiting = host(two, "human", "human")
    join(waiting, **me)
    laptop = second_device(one, over.token)
    assert call(one, laptop, "DELETE", "").status_code == 204
    for token in (over.token, laptop):
        assert refusal(call(two, token, "DELETE", "")) == SIGNED_OUT
    assert [it["outcome"] for it in games(ali)["finished"]] == ["won", "lost"]
    assert [it["name"] for it in rival.look()["players"]] == [None, "Ali"]
    assert ok(ali.send("GET", "/record"))
    assert (guest.look()["phase"], waiting.look()["players"][1]["name"]) == ("closed", None)
    assert refusal(replace(solo, token=None).send("GET", "/snapshot")) == (404, "no-table")
    stored = rows(database)
    assert "Vanishing" not in stored
    assert "crossed" not in stored
    # All that is left of the player is the mark that their first token has ended.
    assert stored.count(hashed(over.token)) == 1


def after_a_guest_is_deleted(http, people):
    """The host of a finished game, and its guests who are left."""
    sara = host(http, *["human"] * (people - 1))
    gone, *others = [join(sara, name) for name in ["Ali", "Reza"][: people - 1]]
    assert call(http, gone.token, "DELETE", "").status_code == 204
    if others:
        for person in (*others, sara):
            person.play({"resign": True})
    return sara, others


def test_no_rematch_is_offered_to_a_deleted_rival(alone):
    sara, _ = after_a_guest_is_deleted(alone, 2)
    assert refusal(sara.send("POST", "/rematch")) == (409, "no-rival")
    assert (sara.look()["rematch"], games(sara)["running"]) == (None, [])


def test_a_rematch_keeps_no_place_for_a_deleted_rival(alone):
    sara, [reza] = after_a_guest_is_deleted(alone, 3)
    room = rematch(sara)
    assert [it["open"] for it in rematch(reza).look()["players"]] == [False, True, False]
    assert sara.look()["rematch"]["gone"] == [1]
    assert join(room, "Mina").look()["phase"] == "playing"
