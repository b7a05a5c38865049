import time
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import text

from tests.server.clients import (
    QUICK,
    eventually,
    host,
    refusal,
    running,
    running_process,
    seated,
    watcher,
)
from tests.server.service_time import connected, jump


def present(person):
    """Who is connected, by seat. A watcher's look changes nothing."""
    players = sorted(watcher(person).look()["players"], key=lambda player: player["seat"])
    return [player["connected"] for player in players]


def leave(person):
    with person.listening() as line:
        line.snapshot()
    eventually(partial(present, person), lambda seats: not all(seats))


def lapse(database, person):
    """Let the clock run out, and return the move that it made."""
    made = len(person.view["moves"])
    jump(database, 61)
    return person.wait_for(lambda view: len(view["moves"]) > made)["moves"][made]


def test_a_person_is_connected_until_their_last_socket_closes(http):
    first, _ = seated(http)
    with first.listening() as line:
        line.snapshot()
        with first.listening() as other_tab:
            other_tab.snapshot()
        assert line.is_quiet()
        assert present(first) == [True, True]
    eventually(partial(present, first), lambda seats: seats == [False, True])


def test_polling_counts_as_being_there_for_a_while(database):
    with running(database, replace(QUICK, poll_presence=0.1)) as http:
        sara = host(http)
        with watcher(sara).listening() as line:
            version = line.snapshot()["version"]
            sara.look()
            # She comes and goes, whether or not the socket is quick enough to show both.
            gone = line.until(lambda table: table["version"] == version + 2)[-1]
            assert not gone["players"][0]["connected"]


def test_coming_and_going_raises_the_version_and_leaves_the_document_alone(http, database):
    def stored():
        with connected(database) as connection:
            return connection.execute(text("SELECT version, state FROM tables")).one()

    sara = host(http)
    version, state = stored()
    with sara.listening() as line:
        line.until(lambda table: table["players"][0]["connected"])
    assert eventually(stored, lambda row: row.version == version + 2).state == state
    assert watcher(sara).look()["version"] == version + 2


def test_a_bot_stands_in_after_two_minutes_until_the_owner_returns(quick, database):
    first, second = seated(quick)

    def call(person, seat=0):
        return person.send("POST", "/stand-in", json={"seat": seat})

    assert (second.look()["stand_in_after"], refusal(call(second))) == (None, (409, "not-away"))
    leave(first)
    assert 100 < second.look()["stand_in_after"] <= 120
    assert refusal(call(second)) == (409, "not-away")
    jump(database, 120)
    eventually(second.look, lambda table: table["stand_in_after"] == 0)
    assert refusal(call(replace(second, token="stranger"))) == (403, "not-seated")
    for person, seat in ((first, 0), (second, 1), (second, 3)):
        assert refusal(call(person, seat)) == (409, "not-away")
    assert call(second).status_code == call(second).status_code == 204
    assert [move["seat"] for move in second.wait_for_turn()["moves"]] == [0]
    assert not any(player["stand_in"] for player in first.look()["players"])
    second.ask()
    assert len(first.ask()["view"]["moves"]) == 3


def test_at_a_day_a_move_nobody_counts_as_away(http):
    first, second = seated(http, clock=86400)
    leave(first)
    assert second.look()["stand_in_after"] is None


def test_the_clock_asks_twice_and_the_third_time_in_a_row_resigns(quick, database):
    first, second = seated(quick, clock=60)
    assert "ask" in lapse(database, first)
    second.ask()
    first.ask()
    for expected in ("ask", "ask", "resign"):
        second.ask()
        assert expected in lapse(database, first)
    table = second.look()
    assert (table["timed_out"], table["view"]["winners"], table["time_left"]) == (
        [0, 4, 6, 8],
        [1],
        None,
    )


def test_the_clock_passes_in_a_last_turn(quick, database):
    first, second = seated(quick, clock=60, rules="equal-turns")
    first.play({"declare": second.view["hand"]})
    assert lapse(database, second) == {"seat": 1, "pass": True}


def test_only_a_new_turn_restarts_the_clock(quick, database):
    first, _, third = seated(quick, 3, clock=180)
    jump(database, 100)
    eventually(first.look, lambda table: table["time_left"] <= 80)
    first.send("POST", "/reactions", json={"says": "hmm"})
    assert third.play({"resign": True})["time_left"] <= 80
    assert first.ask()["time_left"] > 170


@pytest.mark.parametrize("outage", [0, 3600])
def test_time_in_which_the_server_was_dead_counts_against_no_one(database, tmp_path, outage):
    with running_process(database, tmp_path) as served:
        first, _ = seated(served.http, clock=60)
        before = first.look()["time_left"]
        served.process.kill()
        served.process.wait()
    with connected(database) as connection:
        # As if all of that had happened earlier: the wall clock moves back, the service time stays.
        earlier = text("UPDATE service SET seen_at = seen_at - :by, downtime = downtime - :by")
        connection.execute(earlier, {"by": outage})
    time.sleep(0 if outage else 2)
    with running(database) as http:
        table = replace(first, http=http).look()
    assert table["view"]["moves"] == []
    assert before - 2 < table["time_left"] < before + 3
