"""Races, kills, damage and deletion."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from sqlalchemy import text

from ramz.server.environment import Timings
from ramz.server.people.events.desk import EventDesk
from ramz.server.tokens import hashed
from ramz.storage.queries.people import personal
from tests.server.clients import (
    QUICK,
    bearing,
    eventually,
    ok,
    refusal,
    running,
    running_process,
    together,
)
from tests.server.people.events.evening import ORGANISER, evening, token
from tests.server.service_time import connected


def sql(database, statement, **values):
    with connected(database) as connection:
        result = connection.execute(text(statement), values)
        return result.scalars().all() if result.returns_rows else None


def write(http, query, *arguments):
    return http.portal.call(http.app.state.services.database.write, query, *arguments)


def race(database, servers):
    first = evening(servers[0])
    desks = [replace(first, http=it) for it in servers]
    people = range(1, 9)
    joins = together(*(partial(desk.join, it) for it in people for desk in desks))
    tokens = {part["entrant"]: people[at // 2] for at, part in enumerate(joins)}
    assert sorted(tokens) == sorted(tokens.values()) == list(people)

    started = together(*(partial(desk.start, 1) for desk in desks * 3))
    assert all(it == started[0] for it in started)
    assert len(sql(database, "SELECT id FROM tables")) == 4
    losers = [match["entrants"][0] for match in started[0]["matches"]]
    for _ in range(2):
        together(*(partial(desks[at % 2].lose, tokens[it]) for at, it in enumerate(losers)))
    assert len(sql(database, "SELECT id FROM tables")) == 8
    assert first.points() == {it: 0 if it in losers else 2 for it in people}
    assert desks[1].look() == first.look()
    assert sql(database, "SELECT table_id FROM event_tables") == []


def test_racing_requests_pair_nobody_twice_and_lose_no_result(tmp_path):
    with running(database := str(tmp_path / "games.sqlite3")) as http:
        race(database, [http, http])


def test_nor_do_racing_servers(shared_database):
    with running(shared_database, QUICK) as one, running(shared_database, QUICK) as other:
        race(shared_database, [one, other])


def test_a_kill_between_a_games_end_and_the_events_update_loses_nothing(shared_database, tmp_path):
    with running_process(shared_database, tmp_path) as served:
        event = evening(served.http, 2)
        event.start(1)
        seat = event.seat(2)
        # While the event's row is locked, the server can finish the game but not note it.
        with connected(shared_database) as connection, ThreadPoolExecutor(1) as pool:
            connection.execute(text("SELECT id FROM events FOR UPDATE"))
            pool.submit(seat.move, 0, {"resign": True})
            phases = partial(sql, shared_database, "SELECT phase FROM tables")
            eventually(phases, lambda it: it == ["over"])
            served.process.kill()
            served.process.wait()
    assert sql(shared_database, "SELECT table_id FROM event_tables") == [seat.table]
    with running(shared_database) as one, running(shared_database):
        went_on(shared_database, replace(event, http=one), seat)


def test_a_restarted_server_takes_in_a_result_that_the_last_one_missed(tmp_path, monkeypatch):
    database = str(tmp_path / "games.sqlite3")
    with monkeypatch.context() as patch:
        patch.setattr(EventDesk, "_nudge", lambda *_: None)
        with running(database, Timings(heartbeat=600, server_silence=3000)) as http:
            event = evening(http, 2)
            event.start(1)
            (seat := event.seat(2)).play({"resign": True})
    assert sql(database, "SELECT table_id FROM event_tables") == [seat.table]
    with running(database, QUICK) as http:
        went_on(database, replace(event, http=http), seat)


def went_on(database, event, seat):
    eventually(event.points, lambda it: it == {1: 1, 2: 0})
    assert sorted(sql(database, "SELECT id FROM tables")) == sorted(
        [seat.table, event.seat(1).table]
    )


def test_a_deleted_or_damaged_table_is_left_to_the_organiser(quick, database):
    event = evening(quick, 6, clock=86400)
    matches = event.start(1)["matches"]
    deleted, finished, unfinished = (it["games"][0]["table"] for it in matches)
    sql(database, "DELETE FROM tables WHERE id = :id", id=deleted)
    sql(database, "UPDATE tables SET state = '{', phase = 'over' WHERE id = :id", id=finished)
    sql(database, "UPDATE tables SET state = '{' WHERE id = :id", id=unfinished)
    eventually(
        lambda: [it["games"][0]["state"] for it in event.look()["round"]["matches"]],
        lambda states: states == ["missing", "missing", "playing"],
    )
    assert event.next(matches[0]["entrants"][0])["kind"] == "missing"
    for match in matches:
        event.enter(1, match["number"], 1)
        assert event.seat(match["entrants"][0]).look()["phase"] == "playing"


def test_a_damaged_event_holds_up_no_other(quick, database):
    damaged, sound = evening(quick, 2), evening(quick, 2)
    for event in (damaged, sound):
        event.start(1)
    seat = damaged.seat(1)
    sql(database, "UPDATE events SET state = '[]', stamp = 1 WHERE id = :id", id=damaged.id)
    seat.play({"resign": True})
    assert sound.lose(1)["game"] == 2
    assert refusal(damaged.send("GET")) == (500, "damaged-event")


def test_only_abandoned_events_are_cleared_out(http, database):
    abandoned, ended, playing = (evening(http, 2) for _ in range(3))
    ok(ended.send("POST", "/end"))
    playing.start(1)
    sql(database, "UPDATE events SET changed_at = changed_at - 3 * 86400")
    recent, clear_out = evening(http), http.app.state.services.events.clear_out
    for days in (0, 4):
        http.portal.call(clear_out, days)
        assert len(abandoned.look()["entrants"]) == 2
    http.portal.call(clear_out, 2)
    assert refusal(abandoned.send("GET")) == (404, "no-event")
    listed = ok(http.get("/api/events", headers=bearing(ORGANISER)))
    assert {it["id"] for it in listed} == {ended.id, playing.id, recent.id}


def test_an_event_follows_a_merged_player_and_keeps_no_name_of_a_deleted_one(http):
    event, ids = evening(http, 4, box=True), {it: hashed(token(it)) for it in range(1, 6)}
    for match in event.start(1)["matches"]:
        event.enter(1, match["number"], 1, match["entrants"][0])
    points = event.points()
    write(http, personal.merge, ids[1], ids[5])
    write(http, personal.merge, ids[2], ids[3])
    [entry] = write(http, personal.export, ids[4])["events"]["entered"]
    assert (entry["id"], entry["entered_as"]) == (event.id, "Player 4")
    write(http, personal.forget, ids[4])
    mine = [ok(event.send("GET", "/me", token(it)))["entrant"] for it in ids]
    assert mine == [None, None, 3, None, 1]
    listed = [(it["name"], it["withdrawn"]) for it in event.look()["entrants"]]
    assert listed == [("Player 1", False), ("Player 2", True), ("Player 3", False), (None, True)]
    assert event.points() == points
    write(http, personal.forget, hashed(ORGANISER))
    assert event.look()["phase"] == "ended"
