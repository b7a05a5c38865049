"""No jump of the wall clock moves, resigns or deletes anything."""

import time
from contextlib import ExitStack
from dataclasses import replace

import pytest
from sqlalchemy import func, select

from ramz.server.environment import Timings
from ramz.server.live.retention import clear_out
from ramz.storage import schema
from ramz.storage.queries import heartbeats
from ramz.storage.queries.people import push
from ramz.storage.schema.push import subscriptions
from tests.server.clients import Person, bearing, eventually, ok, running, seated
from tests.server.people.duels import add_duel, me
from tests.server.service_time import connected, jump

HOUR, DAY = 3600, 86400
YEAR = 365 * DAY
# However busy this machine is, no server is taken for dead.
TIMINGS = Timings(heartbeat=0.02, server_silence=600)


class WallClock:
    """The machine's and the database's, each some seconds off the true time."""

    def __init__(self, monkeypatch):
        self.machine = self.database = 0
        true_time = time.time
        monkeypatch.setattr(time, "time", lambda: true_time() + self.machine)
        monkeypatch.setattr(heartbeats, "clock", lambda _: true_time() + self.database)

    def set(self, seconds, *servers):
        """Returns once those servers have beaten, acted on due tables, and cleared out."""
        self.machine = self.database = seconds
        for http in servers:
            upkeep(http)


@pytest.fixture
def wall(monkeypatch):
    return WallClock(monkeypatch)


def services(http):
    return http.app.state.services


def upkeep(http):
    server = services(http)
    times = {server.heartbeat._beat}
    eventually(lambda: times.add(server.heartbeat._beat) or len(times), lambda seen: seen > 3)
    http.portal.call(clear_out, server.database, server.cache, server.settings, server.now())
    http.portal.call(server.notifier.clear_out)


class Turn:
    """A turn of three minutes, which must lose the time that truly passes, and no more."""

    def __init__(self, http):
        self.began = time.monotonic()
        self.person, _ = seated(http, clock=180)

    def check(self, http):
        table = replace(self.person, http=http).look()
        assert (table["phase"], table["view"]["moves"]) == ("playing", [])
        assert 175 - (time.monotonic() - self.began) < table["time_left"] < 185


def test_a_year_ahead_for_a_moment_and_then_forty_days_off(database, wall):
    with running(database, TIMINGS) as http:
        turns = [Turn(http)]
        for seconds in (YEAR, 0):
            wall.set(seconds, http)
            turns.append(Turn(http))
    wall.set(40 * DAY)
    with running(database, TIMINGS) as http:
        upkeep(http)
        for turn in turns:
            turn.check(http)


def test_a_game_made_while_the_clock_was_300_days_behind(database, wall):
    turns = []
    for seconds in (0, -300 * DAY, 0):
        wall.set(seconds)
        with running(database, TIMINGS) as http:
            upkeep(http)
            turns.append(Turn(http))
            for turn in turns:
                turn.check(http)


def test_a_turn_keeps_its_length_through_every_jump_and_still_ends(database, wall):
    with running(database, TIMINGS) as http:
        turn = Turn(http)
        for seconds in (-HOUR, 0, 500, 10 * YEAR, 60 - time.time()):
            wall.set(seconds, http)
            turn.check(http)
        left = turn.person.look()["time_left"]
        eventually(turn.person.look, lambda table: table["time_left"] < left - 0.1)
        jump(database, 181)
        assert eventually(turn.person.look, lambda table: table["timed_out"])["timed_out"] == [0]


def test_two_servers_keep_one_time_and_each_other_whatever_the_clocks_say(shared_database, wall):
    with ExitStack() as stack:
        one = stack.enter_context(running(shared_database, TIMINGS))
        turn = Turn(one)
        wall.machine, wall.database = YEAR, -YEAR
        two = stack.enter_context(running(shared_database, TIMINGS))
        upkeep(one)
        changes = []
        for http in (one, two):
            services(http).heartbeat.servers_changed.listen(lambda: changes.append("servers"))
            services(http).heartbeat.went_back.listen(lambda: changes.append("restored"))
        for seconds in (YEAR, -HOUR):
            wall.set(seconds, one, two)
            turn.check(one)
            turn.check(two)
        assert changes == []


def test_links_reviews_and_subscriptions_age_by_service_time_alone(tmp_path, wall):
    database = str(tmp_path / "games.sqlite3")

    def kept():
        with connected(database) as connection:
            counts = (
                select(func.count()).select_from(it) for it in (schema.reviews, subscriptions)
            )
            return [http.get(address).is_success, *map(connection.scalar, counts)]

    with running(database, TIMINGS) as http:
        wall.set(-2 * YEAR, http)
        first, _ = seated(http)
        first.play({"resign": True})
        record = ok(http.get(f"/api/reviews/{first.table}/record"))
        ok(http.post("/api/reviews", json=record), 201)
        address = ok(http.post("/api/player/download", headers=bearing(first.token)))["address"]
        with connected(database) as connection:
            push.save(connection, push.Subscription(*"abcdefg", None, time.time()))
        wall.set(2 * YEAR, http)
        assert kept() == [True, 1, 1]
        jump(database, 2 * YEAR)
        wall.set(-3 * YEAR, http)
        assert kept() == [False, 0, 0]


def test_a_rating_rests_by_service_time_and_its_curve_stays_in_order(tmp_path, wall):
    database, (sara, ali) = str(tmp_path / "games.sqlite3"), ("s" * 32, "a" * 32)
    with running(database, TIMINGS) as http:
        for seconds in (0, -YEAR):
            wall.set(seconds, http)
            table = http.portal.call(services(http).database.write, add_duel, sara, ali)
            Person(http, table.id, ali).play({"resign": True})
        before = me(http, sara)
        assert before["curve"][0]["rating"] < before["curve"][1]["rating"] == before["rating"]
        wall.set(9 * YEAR, http)
        assert me(http, sara) == before
        jump(database, YEAR)
        eventually(lambda: me(http, sara), lambda it: it["deviation"] > before["deviation"])


class Machines:
    """Servers that beat by hand, each with a monotonic clock that began at another time."""

    def __init__(self, connection, monkeypatch, wall):
        self.connection, self.monkeypatch, self.wall = connection, monkeypatch, wall
        self.elapsed, self.last = 0, {}
        self.first = heartbeats.enroll(connection, 5)
        self.start = self.beat(self.first).at

    def beat(self, server, after=0, wall=None):
        self.elapsed += after
        self.wall.database += after if wall is None else wall
        with self.monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", lambda: 1000 * server + self.elapsed)
            self.last[server] = heartbeats.beat(self.connection, server, 5, self.last.get(server))
        return self.last[server]


@pytest.fixture
def machines(shared_database, monkeypatch, wall):
    with connected(shared_database) as connection:
        monkeypatch.setattr(heartbeats, "clock", lambda _: 1.8e9 + wall.database)
        yield Machines(connection, monkeypatch, wall)


def test_servers_count_each_second_once_and_find_the_dead_by_it(machines):
    one, two = machines.first, heartbeats.enroll(machines.connection, 5)
    assert machines.beat(two, 0.5).at == machines.start + 0.5
    for server, step in zip([one, two] * 3, [YEAR, 0, -YEAR, 3, -HOUR, 60], strict=True):
        beat = machines.beat(server, 0.5, wall=step)
        assert (beat.at, beat.alive) == (machines.start + machines.elapsed, {one, two})
    assert machines.beat(one, 4, wall=-DAY).alive == {one, two}
    assert machines.beat(one, 2, wall=-DAY).alive == {one}


@pytest.mark.parametrize("step", [HOUR, 0, -HOUR])
def test_an_hour_in_which_none_could_write_is_not_counted(machines, step):
    one, two = machines.first, heartbeats.enroll(machines.connection, 5)
    machines.beat(two)
    beat = machines.beat(one, HOUR, wall=step)
    assert (beat.at, beat.alive) == (machines.start, {one, two})
    assert machines.beat(two, 0.5).at == machines.start + 0.5


def test_a_restored_backup_brings_its_own_time(machines):
    backup = machines.connection.execute(select(schema.service)).one()._asdict()
    for _ in range(3):
        machines.beat(machines.first, 4)
    machines.connection.execute(schema.service.update().values(backup))
    assert machines.beat(machines.first, 1).at == machines.start
    assert machines.beat(machines.first, 1).at == machines.start + 1
