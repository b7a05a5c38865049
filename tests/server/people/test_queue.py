from dataclasses import dataclass, field
from functools import partial

import httpx
import pytest
from sqlalchemy import update

from ramz.server.http.routes.people.queue import BROWSING, QUEUEING
from ramz.server.tokens import hashed, new_token
from ramz.storage.queries.people import hidden_names, queue, ratings
from ramz.storage.schema import tables
from tests.server.clients import (
    QUICK,
    Person,
    bearing,
    eventually,
    games,
    host,
    join,
    ok,
    question,
    refusal,
    refusal_in_both_languages,
    rematch,
    running,
    together,
    use_up,
)
from tests.server.service_time import connected, jump


@dataclass
class Stranger:
    http: httpx.Client
    name: str = "Sara"
    token: str = field(default_factory=new_token)

    def send(self, method, route="queue", **arguments):
        return self.http.request(method, f"/api/{route}", headers=bearing(self.token), **arguments)

    def ask(self):
        reply = ok(self.send("POST", json={"name": self.name}))
        assert list(reply) == ["table"]
        return reply["table"]

    def leave(self):
        return ok(self.send("DELETE"))["table"]

    def state(self):
        return ok(self.send("GET"))

    def rated_games(self):
        return ok(self.send("GET", "me"))["rated_games"]

    def open_tables(self):
        return ok(self.send("GET", "open-tables"))["tables"]


@pytest.fixture
def sara(quick):
    return Stranger(quick)


@pytest.fixture
def ali(quick):
    return Stranger(quick, "علی")


@pytest.fixture
def pass_time(quick, database):
    def passing(seconds):
        now = quick.app.state.services.now
        then = now() + seconds
        jump(database, seconds)
        eventually(now, lambda it: it >= then)

    return passing


def meet(*strangers):
    """Their places at their new table, the starter's first."""
    assert strangers[0].ask() is None
    table = strangers[1].ask()
    assert strangers[0].ask() == table
    people = [Person(it.http, table, it.token) for it in strangers]
    return sorted(people, key=lambda person: person.view["seat"])


def closed(person):
    return eventually(person.look, lambda table: table["phase"] == "closed")


def test_two_strangers_meet_on_fixed_terms_and_then_take_turns_to_start(quick, sara, ali):
    told = []
    quick.app.state.services.notifier.tell = lambda *news: told.append(news)
    assert [sara.ask(), sara.ask()] == [None, None]
    assert sara.state() == {"waiting": 0, "queued": True, "table": None, "missed": 0, "pause": 0}
    assert (ali.state()["waiting"], ali.state()["queued"]) == (1, False)
    first, second = meet(sara, ali)
    assert told == [(hashed(sara.token), "match", f"/t/{first.table}")]
    assert Stranger(quick).state()["waiting"] == 0
    table = first.look()
    terms = [table[key] for key in ("rated", "clock", "help_level", "may_hint", "phase")]
    assert terms == [True, 180, "facts", False, "playing"]
    assert {it["name"] for it in table["players"]} == {"Sara", "علی"}
    assert second.look()["stand_in_after"] is None
    assert refusal(second.send("POST", "/stand-in", json={"seat": 0})) == (409, "no-stand-in")
    assert [it["table"] for it in games(second)["running"]] == [first.table]
    # A cancel that comes too late says so, and undoes nothing.
    assert [sara.leave(), sara.ask(), sara.state()["table"]] == [first.table] * 3

    starters = [first.token]
    for _ in range(3):
        first.play({"resign": True})
        assert sara.ask() is None
        table = eventually(ali.ask, bool)
        people = [Person(quick, table, it.token) for it in (sara, ali)]
        first = min(people, key=lambda person: person.view["seat"])
        starters.append(first.token)
    assert starters == [starters[0], second.token] * 2
    assert (sara.rated_games(), ali.rated_games()) == (3, 3)
    first.play({"resign": True})
    assert not rematch(first).look()["rated"]


def test_nobody_meets_someone_who_left_or_stopped_asking(sara, ali, pass_time):
    assert [ali.leave(), sara.ask(), sara.leave(), sara.leave(), ali.ask()] == [None] * 5
    pass_time(16)
    assert (sara.state()["waiting"], ali.state()["queued"]) == (0, False)
    meet(sara, ali)


def test_distant_ratings_meet_after_a_wait(database, sara, ali, pass_time):
    with connected(database) as connection:
        ratings.save(connection, {hashed(sara.token): ratings.Stored(2500, 80, 0, 50)})
    assert [sara.ask(), ali.ask()] == [None, None]
    table = eventually(lambda: pass_time(8) or sara.ask() or ali.ask(), bool)
    assert sara.ask() == ali.ask() == table


def test_a_game_that_someone_never_starts_is_called_off_and_costs_them_time(sara, ali, pass_time):
    for missed in (1, 2):
        first, second = meet(sara, ali)
        absent, came = (first, second) if first.token == sara.token else (second, first)
        if came is first:
            came.ask()
        move = question(absent.view)
        assert absent.look()["time_left"] <= 60
        pass_time(61)
        assert closed(came)["missed_by"] == closed(absent)["you"]
        assert refusal(absent.move(0, move)) == (409, "called-off")
        assert games(came)["running"] == games(came)["finished"] == []
        assert (sara.state()["missed"], ali.state()["missed"]) == (missed, 0)
    assert (sara.rated_games(), ali.rated_games()) == (0, 0)
    assert [sara.ask(), sara.leave(), sara.ask(), ali.ask()] == [None] * 4
    assert 0 < sara.state()["pause"] <= 120
    assert (sara.state()["missed"], ali.state()["waiting"]) == (2, 0)
    pass_time(121)
    meet(sara, ali)[0].play({"resign": True})
    assert (sara.state()["missed"], sara.state()["pause"]) == (1, 0)


def test_the_second_player_has_to_start_too_and_after_that_the_clock_moves(sara, ali, pass_time):
    first, second = meet(sara, ali)
    first.ask()
    pass_time(61)
    assert closed(first)["missed_by"] == second.look()["you"]

    first, second = meet(sara, ali)
    first.ask()
    assert second.ask()["time_left"] > 60
    pass_time(181)
    assert eventually(first.look, lambda table: table["timed_out"])["phase"] == "playing"


def test_a_crowd_on_two_servers_is_paired_once_while_some_cancel(shared_database):
    with running(shared_database) as one, running(shared_database) as other:
        twins = [
            [Stranger(http, token=token) for http in (one, other)]
            for token in (new_token() for _ in range(12))
        ]
        together(*(it.ask for pair in twins for it in pair))
        tables = [pair[0].ask() for pair in twins]
        assert all(tables.count(table) == 2 for table in tables)
        for (stranger, _), table in zip(twins, tables, strict=True):
            listed = games(Person(one, table, stranger.token))["running"]
            assert [it["table"] for it in listed] == [table]

        for _ in range(10):
            sara, ali = Stranger(one), Stranger(other)
            assert sara.ask() is None
            left, asked = together(sara.leave, ali.ask)
            assert left == asked == ali.leave()


def test_a_pairing_outlives_the_server(database):
    with running(database) as http:
        sara, ali = Stranger(http), Stranger(http)
        sara.ask()
        table = ali.ask()
    with running(database) as sara.http:
        assert sara.ask() == table is not None


def test_joining_two_players_keeps_the_game_and_erasing_one_ends_the_wait(database, sara, ali):
    first, _ = meet(sara, ali)
    heir = Stranger(sara.http)
    heir.ask()
    with connected(database) as connection:
        queue.merge(connection, hashed(sara.token), hashed(heir.token))
        assert queue.export(connection, hashed(heir.token))["table_id"] == first.table
        assert queue.export(connection, hashed(sara.token)) is None
    assert (heir.ask(), sara.ask()) == (first.table, None)
    with connected(database) as connection:
        queue.forget(connection, hashed(sara.token))
    assert ali.state()["waiting"] == 0


def test_a_table_is_listed_while_it_is_public_open_and_its_host_is_there(quick, database, sara):
    def listed(*people):
        wanted = {person.table for person in people}
        return eventually(sara.open_tables, lambda found: {it["table"] for it in found} == wanted)

    private = host(quick, name='"public":true')
    absent = host(quick, "human", "human", public=True)
    duel, damaged = host(quick, public=True), host(quick, public=True)
    four = host(quick, "human", "easy", "human", name="Roya", public=True, clock=60)
    for person in (private, join(absent), damaged):
        person.look()
    with connected(database) as connection:
        spoiled = update(tables).where(tables.c.id == damaged.table)
        connection.execute(spoiled.values(state='{"public":true'))
    with four.listening():
        with duel.listening():
            assert listed(duel, four)[1] == {
                "table": four.table,
                "host": "Roya",
                "players": 4,
                "open": 2,
                "bots": 1,
                "rules": "first-wins",
                "help_level": "facts",
                "clock": 60,
                "yours": False,
            }
        listed(four)
        with duel.listening():
            listed(duel, four)
            join(duel)
            listed(four)
        join(four, "Nima", token=sara.token)
        eventually(sara.open_tables, lambda found: [it["yours"] for it in found] == [True])
        with connected(database) as connection:
            hidden_names.hide(connection, "roya")
        listed()


def test_a_hidden_name_is_not_shown_to_a_stranger(database, sara, ali):
    with connected(database) as connection:
        hidden_names.hide(connection, "SARA")
    assert {it["name"] for it in meet(sara, ali)[0].look()["players"]} == {"Player", "علی"}


def test_a_host_can_turn_both_off(tmp_path):
    with running(str(tmp_path / "games.db"), QUICK, public_lists=False) as http:
        sara = Stranger(http)
        replies = [sara.send("GET", route) for route in ("queue", "open-tables")]
        replies.append(sara.send("POST", json={"name": "Sara"}))
        assert {refusal(reply) for reply in replies} == {(404, "no-strangers")}
        assert not host(http, public=True).look()["public"]


def test_bad_requests_and_limits(tmp_path):
    with running(str(tmp_path / "games.db")) as http:
        sara = Stranger(http)
        assert refusal(http.post("/api/queue", json={"name": "Sara"})) == (401, "no-token")
        assert refusal(sara.send("POST", json={})) == (422, "malformed")
        blank = partial(http.post, "/api/queue", json={"name": " "})
        refused = refusal_in_both_languages(lambda it: blank(headers=it | bearing(sara.token)))
        assert refused == (422, "name-length")
        for limit, method in ((QUEUEING, "DELETE"), (BROWSING, "GET")):
            ali = Stranger(http)
            use_up(http, limit, hashed(ali.token))
            refused = eventually(partial(ali.send, method), lambda reply: reply.is_error)
            assert refusal(refused) == (429, "too-many")
            assert sara.send(method).is_success
