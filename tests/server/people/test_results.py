import json
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import create_engine, text

from ramz import Ask, Game
from ramz.cli import main
from ramz.server.http.routes.people.results import LISTINGS, STANDINGS
from ramz.server.live.finishes import results_of
from ramz.server.tokens import hashed
from ramz.storage import postgres
from ramz.storage.queries.people import results, totals
from ramz.storage.schema.results import ratings
from ramz.tables import document
from ramz.tables.table import Player, Table
from tests.server.clients import (
    Person,
    bearing,
    coming_from,
    games,
    host,
    ok,
    refusal,
    refusal_in_both_languages,
    running,
)
from tests.server.people.duels import add_duel, me
from tests.server.service_time import connected
from tests.storage.test_released import restore

A, B, C = ("a" * 32, "b" * 32, "c" * 32)
RESIGN = {"resign": True}
NONE = {"won": 0, "lost": 0, "drawn": 0, "all_won": 0}


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "games.db")


@pytest.fixture
def hide(capsys):
    def run(database, *words):
        with pytest.raises(SystemExit) as ended:
            main(["hide", *words, "--database", database])
        return ended.value.code or 0, "".join(capsys.readouterr())

    return run


def write(http, query, *arguments):
    return http.portal.call(http.app.state.services.database.write, query, *arguments)


def duel(http, starter, second, loser, rated=True):
    table = write(http, add_duel, starter, second, rated).id
    Person(http, table, loser).play(RESIGN)
    return table


def enlist(http, token, listed=True, headers=None, **fields):
    body = {"listed": listed, **fields}
    return http.put("/api/me/listing", json=body, headers=bearing(token) | (headers or {}))


def leaders(http, headers=None):
    return ok(http.get("/api/leaderboard", headers=headers))["leaders"]


def test_only_a_rated_game_moves_a_rating_and_only_once(http):
    new = me(http, A)
    assert (new["rating"], new["rated_games"], new["provisional"]) == (1500, 0, True)
    friendly = duel(http, A, B, loser=B, rated=False)
    assert (me(http, A)["rating"], me(http, A)["curve"]) == (1500, [])
    rated = duel(http, A, B, loser=A)
    again = Person(http, rated, A)
    ok(again.move(0, RESIGN))
    assert again.send("POST", "/rematch").is_success

    loser, winner = me(http, A), me(http, B)
    change = winner["rating"] - 1500
    assert change > 0
    assert (loser["rating"], loser["rated_games"]) == (1500 - change, 1)
    assert [it["rating"] for it in loser["curve"]] == [loser["rating"]]
    assert (loser["rated"], loser["people"]) == (NONE | {"lost": 1}, NONE | {"won": 1, "lost": 1})
    assert [
        (it["table"], it["outcome"], it["started"], it["rivals"], it["rating_change"])
        for it in winner["results"]
    ] == [(rated, "won", False, ["A"], change), (friendly, "lost", False, ["A"], None)]
    assert ok(again.send("GET", "/rating")) == {"rating": loser["rating"], "change": -change}
    for asker in (Person(http, friendly, A), Person(http, rated, C)):
        found = refusal_in_both_languages(partial(asker.send, "GET", "/rating"))
        assert found == (404, "not-rated")
    assert refusal(Person(http, "%00", A).send("GET", "/rating")) == (404, "no-table")


def test_a_failure_to_store_the_result_takes_the_last_move_back(file, monkeypatch):
    with running(file) as http:
        loser = Person(http, write(http, add_duel, A, B).id, A)
        with monkeypatch.context() as patch:
            patch.setattr(totals, "add", lambda it, _: it.execute(text("SELECT * FROM nowhere")))
            assert loser.move(0, RESIGN).status_code == 503
        assert (loser.view["over"], me(http, A)["rated_games"]) == (False, 0)
        loser.play(RESIGN)
        assert me(http, A)["rated_games"] == len(me(http, B)["results"]) == 1


def test_home_and_a_profile_replay_nothing_and_show_what_a_replay_would(file, monkeypatch):
    with running(file) as http:
        duel(http, A, B, loser=B)
        Person(http, write(http, add_duel, B, A).id, B).ask()
        host(http, token=A)
        host(http, token=A, sharing=["Ali"])
        shared = host(http, token=A, sharing=["Ali"])
        ok(shared.send("POST", "/moves", json={"number": 0, "move": RESIGN, "seat": 0}))
        birds = host(http, "easy", "hard", "easy", token=A)
        game = Game.new(players=4, seed=1)
        while not game.over:
            game = game.play(Ask(game.face_up[0].questions[0]))
        store = http.app.state.services.store
        http.portal.call(store.change, birds.table, partial(replace, game=game))

        with monkeypatch.context() as patch:
            patch.setattr(document, "_game", None)
            listed, mine = games(birds), me(http, A)
        assert (len(listed["running"]), len(listed["finished"])) == (3, 3)
        assert [it["outcome"] for it in mine["results"]] == ["drawn", None, "won"]
        assert [(it["level"], it["nth"]) for it in mine["birds"] if it["drawn"]] == [
            ("easy", 0),
            ("easy", 1),
            ("hard", 0),
        ]
        assert [it["level"] for it in mine["levels"] if it["drawn"]] == ["hard"]
        write(http, lambda it: it.execute(text("UPDATE tables SET mover = NULL")))
        write(http, lambda it: it.execute(text("DELETE FROM results")))
        assert games(birds) == listed


def test_the_leaderboard_is_by_consent_and_the_host_has_the_last_word(database, hide):
    with running(database) as http:
        duel(http, A, B, loser=A)
        assert leaders(http) == []
        nameless = refusal_in_both_languages(lambda it: enlist(http, A, headers=it))
        assert nameless == (422, "no-public-name")
        assert refusal(enlist(http, A, name=" ")) == (422, "name-length")
        for token, name in ((A, "Sara"), (B, "علی ۲"), (C, "No games")):
            assert ok(enlist(http, token, name=name))["listed"]
        assert [(it["rank"], it["name"], it["you"]) for it in leaders(http, bearing(A))] == [
            (1, "علی ۲", False),
            (2, "Sara", True),
        ]
        write(
            http,
            lambda it: it.execute(
                ratings.update().values(deviation=50).where(ratings.c.name == "Sara")
            ),
        )
        assert [it["provisional"] for it in leaders(http)] == [False, True]

        assert hide(database, "عـلي2") == (0, "Hidden: عـلي2\n")
        assert [it["name"] for it in leaders(http)] == ["Sara"]
        assert (me(http, A)["name_hidden"], me(http, B)["name_hidden"]) == (False, True)
        assert ok(enlist(http, A, listed=False))["name"] == "Sara"
        assert leaders(http) == []
        assert hide(database) == (0, "عـلي2\n")
        assert hide(database, "--undo", "علی ۲") == (0, "No longer hidden: علی ۲\n")
        assert [it["name"] for it in leaders(http)] == ["علی ۲"]


def test_hiding_makes_no_database_and_says_what_is_wrong(file, hide):
    assert hide(file, "Sara") == (2, f"ramz: there is no database at {file}\n")
    with connected(file):
        pass
    for words, cause in ((["--undo", "Sara"], "Sara is not hidden"), (["--undo"], "which name")):
        status, said = hide(file, *words)
        assert (status, cause in said) == (2, True), said
    assert hide(file) == (0, "No name is hidden.\n")


def test_without_public_lists_consent_can_still_be_withdrawn_and_each_route_has_a_limit(file):
    with running(file, public_lists=False) as http:
        assert me(http, A)["public"] is False
        found = refusal_in_both_languages(lambda it: http.get("/api/leaderboard", headers=it))
        assert found == refusal(enlist(http, A, name="Sara")) == (404, "no-leaderboard")
        ok(enlist(http, A, listed=False))
        assert refusal(http.get("/api/me")) == (401, "no-token")
        limits = http.app.state.services.limits
        limits._clock = lambda: 10**9
        for limit in (STANDINGS, LISTINGS):
            limits.spend(limit, coming_from("testclient"), hashed(B), limit.token.at_once)
        routes = ("/api/me", "/api/leaderboard", "/api/tables/abc/rating")
        replies = [enlist(http, B, False), *(http.get(it, headers=bearing(B)) for it in routes)]
        assert {refusal(it) for it in replies} == {(429, "too-many")}


def test_two_players_become_one_with_the_better_known_rating_and_then_leave(http):
    duel(http, A, C, loser=C)
    duel(http, A, C, loser=C)
    duel(http, A, B, loser=A)
    duel(http, B, C, loser=B)
    ok(enlist(http, A, name="Sara"))
    before = me(http, A)
    write(http, results.merge, hashed(A), hashed(B))
    heir = me(http, B)
    for key in ("rating", "rated_games", "curve", "name", "listed"):
        assert heir[key] == before[key]
    assert [it["outcome"] for it in heir["results"]] == ["lost", "lost", "won", "won"]
    assert heir["rated"] == NONE | {"won": 2, "lost": 2}
    exported = json.dumps(write(http, results.export, hashed(B)))
    assert (exported.count("table_id"), hashed(B) in exported) == (4, False)
    write(http, results.forget, hashed(B))
    assert me(http, A) == me(http, B) == me(http, "d" * 32)
    assert [it["rivals"] for it in me(http, C)["results"]] == [[], [], []]


def test_a_game_from_a_device_counts_once_and_is_never_rated(file):
    players = (Player("Sara", hashed(A)), Player(bot="expert"))
    game = Game.new(seed=1).play(RESIGN, 1)
    played = results_of(Table("abc", game.rules, players, order=(0, 1), game=game, rated=True), 5)
    with running(file) as http:
        assert [write(http, results.add_offline, played) for _ in range(2)] == [1, 0]
        mine = me(http, A)
    assert [(it["offline"], it["bots"]) for it in mine["results"]] == [(True, ["expert"])]
    assert (mine["rated_games"], mine["levels"][-1]["won"]) == (0, 1)


def test_the_upgrade_gives_old_games_the_results_that_they_would_get_today(database, tmp_path):
    restore("0002", database, tmp_path)
    shared = postgres.is_url(database)
    old = postgres.engine_for(database) if shared else create_engine(f"sqlite:///{database}")
    with old.begin() as connection:
        states = connection.scalars(text("SELECT state FROM tables WHERE phase = 'over'")).all()
        tables = [document.from_document(json.loads(it)) for it in states]
        # More than one batch, with every kind of ending, and some that can't be read.
        asked = Game.new(players=3, seed=1)
        while not asked.over:
            asked = asked.play(Ask(asked.face_up[0].questions[0]))
        flock = (Player("Sara", "old"), Player(bot="easy"), Player(bot="easy"))
        tables.append(Table("flock", asked.rules, flock, order=(2, 0, 1), game=asked))
        lost = Game.new(seed=1).play(RESIGN)
        tables += [
            Table(f"t{at}", lost.rules, flock[:2], order=(0, 1), game=lost) for at in range(600)
        ]
        added = {it.id: json.dumps(document.to_document(it)) for it in tables[len(states) :]}
        added |= {"cut": "{", "empty": "{}", "nul": added["t0"].replace("Sara", "\\u0000")}
        rows = [
            {"id": key, "state": state, "outcome": "drawn" if key == "flock" else "lost"}
            for key, state in added.items()
        ]
        for statement in (
            "tables (id, version, phase, state, changed_at) VALUES (:id, 1, 'over', :state, 1)",
            "seats VALUES (:id, 'old', 'easy', :outcome, 1)",
        ):
            connection.execute(text(f"INSERT INTO {statement}"), rows)
    old.dispose()

    with connected(database) as connection:
        found = results.at_tables(connection, [it.id for it in tables])
        sums = totals.of(connection, "old")
    assert states
    assert found == {it.id: results_of(it, found[it.id][0].finished_at) for it in tables}
    assert sums == {
        "level easy": (0, 603, 1, 0),
        "bird easy 0": (0, 600, 1, 0),
        "bird easy 1": (0, 0, 1, 0),
    }
