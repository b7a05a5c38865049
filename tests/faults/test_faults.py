"""Things break while people play. `Crowd` checks at its end that nothing was lost or doubled."""

import signal
import time
from dataclasses import replace
from functools import partial

import pytest

from ramz import Game
from ramz.storage.postgres import is_url
from tests.faults.crowd import Crowd
from tests.faults.fleet import Fleet
from tests.postgres import Postgres
from tests.server.clients import eventually, ok, question, refusal, seated, together


def test_servers_are_killed_at_random_moments(database, tmp_path, chance, times):
    size = 2 if is_url(database) else 1
    with Fleet(database, size, tmp_path) as fleet, Crowd(fleet, chance) as crowd:
        for _ in range(times(3, 50)):
            crowd.play_on(chance.randint(5, 25))
            time.sleep(chance.random() / 10)
            fleet.kill(at := chance.randrange(size))
            fleet.start(at)
    assert crowd.retries


def test_postgresql_is_restarted(tmp_path, chance, times):
    with (
        Postgres() as postgres,
        Fleet(postgres.create(), 2, tmp_path) as fleet,
        Crowd(fleet, chance) as crowd,
    ):
        for stop in [postgres.crash, postgres.stop] * times(1, 5):
            crowd.play_on(20)
            stop()
            fleet.wait_for_health(503)
            time.sleep(chance.random() * times(1, 8))
            postgres.start()
            fleet.wait_for_health(200)


def test_the_listeners_are_cut_off(shared_database, postgres, tmp_path, chance, times):
    with Fleet(shared_database, 2, tmp_path) as fleet, Crowd(fleet, chance) as crowd:
        for _ in range(times(3, 20)):
            crowd.play_on(15)
            eventually(partial(postgres.hang_up, shared_database, "LISTEN%"), bool)
    assert "can't hear the other servers" in fleet.log.read_text()


def test_postgresql_refuses_writes(shared_database, postgres, tmp_path, chance, times):
    with Fleet(shared_database, 2, tmp_path) as fleet, Crowd(fleet, chance) as crowd:
        for _ in range(times(1, 5)):
            crowd.play_on(20)
            postgres.refuse_writes(shared_database)
            fleet.wait_for_health(503)
            time.sleep(times(2, 8))
            postgres.refuse_writes(shared_database, False)
            fleet.wait_for_health(200)
    assert crowd.retries
    assert "read-only transaction" in fleet.log.read_text()


def test_sqlite_refuses_writes(tmp_path, chance, times):
    import resource

    if not hasattr(resource, "prlimit"):
        pytest.skip("limiting another process's files needs Linux")
    with Fleet(tmp_path / "games.db", 1, tmp_path) as fleet, Crowd(fleet, chance) as crowd:
        limit = partial(resource.prlimit, fleet.processes[0].pid, resource.RLIMIT_FSIZE)
        for _ in range(times(1, 5)):
            crowd.play_on(20)
            # Like a full disk: no file can be written beyond its first 4 kB.
            before = limit((4096, limit()[1]))
            fleet.wait_for_health(503)
            time.sleep(times(2, 8))
            limit(before)
            fleet.wait_for_health(200)
    assert crowd.retries
    assert "the database failed" in fleet.log.read_text()


def test_a_server_freezes_and_wakes_up(shared_database, tmp_path, chance, times):
    with Fleet(shared_database, 2, tmp_path) as fleet, Crowd(fleet, chance) as crowd:
        for _ in range(times(1, 5)):
            crowd.play_on(20)
            frozen = chance.choice(fleet.processes)
            frozen.send_signal(signal.SIGSTOP)
            time.sleep(8)
            frozen.send_signal(signal.SIGCONT)


def test_one_seat_races_itself_on_two_servers(shared_database, tmp_path, times):
    with Fleet(shared_database, 2, tmp_path) as fleet:
        for _ in range(times(2, 50)):
            people, made = seated(fleet.http[0]), []
            while not (view := people[len(made) % 2].view)["over"]:
                number = len(made)
                # Every third time both get the same move, as when a client retries elsewhere.
                moves = [question(view), question(view, -1 if number % 3 else 0)]
                twins = [replace(people[number % 2], http=http) for http in fleet.http]
                sent = (
                    partial(it.move, number, move) for it, move in zip(twins, moves, strict=True)
                )
                replies = together(*sent)
                won = [move for move, reply in zip(moves, replies, strict=True) if reply.is_success]
                lost = [refusal(reply) for reply in replies if reply.is_error]
                assert lost == ([] if moves[0] == moves[1] else [(409, "stale-move")])
                made.append({"seat": number % 2, **won[0]})
            record = ok(people[0].send("GET", "/record"))
            assert (record["moves"], Game.from_record(record).over) == (made, True)
