"""Several servers on one PostgreSQL database, with no sticky routing."""

import asyncio
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import text

from ramz import bots
from ramz.server.cluster.heartbeat import Heartbeat
from ramz.server.environment import Timings
from ramz.storage import Database
from ramz.storage import postgres as postgres_module
from tests.faults.fleet import Fleet
from tests.server.clients import (
    eventually,
    host,
    join,
    knock,
    ok,
    question,
    refusal,
    rematch,
    running,
    running_process,
    seated,
    sheet,
    together,
    watcher,
)
from tests.server.service_time import connected, jump


@pytest.fixture
def pair(shared_database):
    """Starts two servers, with quick heartbeats."""

    def start(comparison=3600, **settings):
        # However busy this machine is, neither server may take the other for dead.
        timings = Timings(heartbeat=0.05, server_silence=600, comparison=comparison)
        return [stack.enter_context(running(shared_database, timings, **settings)) for _ in "ab"]

    with ExitStack() as stack:
        yield start


@pytest.fixture
def deaf(monkeypatch):
    """No server hears of another's changes."""
    monkeypatch.setattr(postgres_module, "listen", lambda *_: asyncio.Event().wait())


def at(http, person):
    return replace(person, http=http)


def moves_made(count):
    return lambda table: len(table["view"]["moves"]) == count


def present(table):
    return [player["connected"] for player in table["players"]]


def until_a_bots_turn(person):
    return person.ask()["view"] if person.view["turn"] == person.view["seat"] else person.view


def test_a_move_on_one_server_reaches_a_socket_on_the_other(pair):
    one, other = pair()
    people = seated(one)
    with at(other, people[1]).listening() as line:
        for number in range(4):
            people[number % 2].ask()
            line.until(moves_made(number + 1))


@pytest.mark.usefixtures("deaf")
def test_a_server_that_has_not_heard_yet_still_answers_from_the_newest_table(pair):
    one, other = pair()
    sara = host(one)
    ok(at(other, sara).send("GET", "/invite"))
    ali = join(sara)
    assert refusal(knock(at(other, sara))) == (409, "table-full")
    first, second = sorted((sara, ali), key=lambda person: person.view["seat"])
    view = first.ask()["view"]
    view = ok(at(other, second).move(1, question(view)))["view"]
    assert first.view["moves"] == view["moves"]
    first.write(3, sheet(1))
    assert at(other, first).notes()["revision"] == 3
    first.play({"resign": True})
    assert len(ok(at(other, first).send("GET", "/record"))["moves"]) == 3
    assert rematch(first).table == rematch(at(other, second)).table
    assert rematch(first).look()["phase"] == "playing"


@pytest.mark.usefixtures("deaf")
def test_sockets_catch_up_even_where_listen_does_not_work(pair):
    one, other = pair(comparison=0.05)
    first, _ = seated(one)
    with at(other, watcher(first)).listening() as line:
        line.snapshot()
        first.ask()
        line.until(moves_made(1))


def test_what_was_missed_while_the_listener_was_away_is_read_when_it_is_back(
    pair, postgres, shared_database
):
    one, other = pair()
    first, _ = seated(one)
    with at(other, watcher(first)).listening() as line:
        move = question(line.snapshot()["view"])
        eventually(partial(postgres.hang_up, shared_database, "LISTEN%"), lambda cut: cut == 2)
        ok(first.move(0, move))
        line.until(moves_made(1))


def test_the_last_seat_goes_to_one_of_those_who_race_for_it(pair):
    servers = pair()
    sara = host(servers[0])
    replies = together(*(partial(knock, at(http, sara)) for http in servers * 3))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5


def test_a_person_is_connected_while_any_server_has_them(pair):
    one, other = pair()
    sara = host(one)
    with watcher(sara).listening() as watching:
        with at(other, sara).listening() as line:
            line.snapshot()
            version = watching.until(lambda table: present(table)[0])[-1]["version"]
            with sara.listening():
                watching.until(lambda table: table["version"] == version + 1)
            assert present(watching.until(lambda table: table["version"] == version + 2)[-1])[0]
        watching.until(lambda table: not present(table)[0])


def test_a_second_server_plays_only_the_new_moves(pair):
    one, other = pair()
    first, second = seated(one)
    first.ask()
    with at(other, watcher(first)).listening() as line:
        line.until(moves_made(1))
        cached = other.app.state.services.cache.tables[first.table]
        (known,) = cached.table.game.moves
        second.ask()
        line.until(moves_made(2))
        assert cached.table.game.moves[0] is known


def test_a_clock_runs_out_once_however_many_servers_see_it(pair, shared_database):
    one, other = pair()
    first, second = seated(one, clock=60)
    for lapses in (1, 2):
        jump(shared_database, 61)
        at(other, second).wait_for(lambda view, lapses=lapses: len(view["moves"]) >= lapses)
        assert first.look()["timed_out"] == list(range(lapses))
        assert len(first.view["moves"]) == lapses


def test_one_server_alone_thinks_about_a_bots_turn(pair, shared_database, monkeypatch):
    thoughts, choose = [], bots.choose
    monkeypatch.setattr(bots, "choose", lambda *given: thoughts.append(given) or choose(*given))
    one, other = pair(bot_pause=1)
    sara = host(one, "easy")
    until_a_bots_turn(sara)
    jump(shared_database, 10)
    at(other, sara).wait_for_turn()
    assert len(thoughts) == 1


@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_a_dead_servers_bot_clock_and_players_are_taken_over(shared_database, tmp_path, stop):
    with (
        running(shared_database) as http,
        running_process(shared_database, tmp_path, RAMZ_BOT_PAUSE=60) as dying,
    ):
        against_bot, (timed, _) = host(dying.http, "easy"), seated(dying.http, clock=180)
        before = until_a_bots_turn(against_bot)
        with at(http, watcher(timed)).listening() as line:
            timed.look()
            assert any(present(line.until(lambda table: any(present(table)))[-1]))
            getattr(dying.process, stop)()
            line.until(lambda table: not any(present(table)))
            jump(shared_database, 181)
            assert line.until(moves_made(1))[-1]["timed_out"] == [0]
        assert at(http, against_bot).wait_for_turn()["moves"][:-1] == before["moves"]


def test_a_server_that_comes_and_goes_between_two_beats_is_noticed(shared_database):
    async def scenario():
        database = Database(shared_database)
        stays, passes, noticed = Heartbeat(database, 600), Heartbeat(database, 600), []
        await stays.start()
        await passes.start()
        await passes.stop()
        assert not stays.is_dead(passes.server)
        stays.servers_changed.listen(lambda: noticed.append(True))
        await stays.beat()
        assert noticed
        assert stays.is_dead(passes.server)
        await database.close()

    asyncio.run(scenario())


def test_servers_that_start_together_migrate_once(shared_database, tmp_path):
    with Fleet(shared_database, 3, tmp_path) as fleet:
        sara = host(fleet.http[0])
        assert at(fleet.http[2], join(at(fleet.http[1], sara))).look()["phase"] == "playing"
    with connected(shared_database) as connection:
        assert connection.scalar(text("SELECT count(*) FROM alembic_version")) == 1
    assert "WARNING" not in fleet.log.read_text()
