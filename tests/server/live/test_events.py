from dataclasses import replace
from functools import partial

from sqlalchemy.engine.default import DefaultDialect

from ramz.server.environment import Timings
from tests.server.clients import host, ok, refusal, rematch, running, seated, together, watcher

RESIGN = {"resign": True}


def finished_games(*servers):
    heard = []
    for http in servers:
        http.app.state.services.store.game_finished.listen(lambda table: heard.append(table.id))
    return heard


def test_each_listener_hears_of_a_finished_game_once_even_if_another_fails(http, caplog):
    http.app.state.services.store.game_finished.listen(lambda table: 1 / 0)
    heard, also = finished_games(http), finished_games(http)
    first, second = seated(http)
    first.ask()
    assert heard == []
    for _ in range(2):
        ok(second.move(1, RESIGN))
    first.send("POST", "/reactions", json={"says": "thanks"})
    rematch(first)
    with first.listening() as line:
        line.snapshot()
    assert heard == also == [first.table]
    assert "a listener failed" in caplog.text


def test_a_game_that_bots_finish_is_announced_too(http):
    heard, sara = finished_games(http), host(http, "hard", "hard")
    sara.wait_for_turn()
    sara.play(RESIGN)
    sara.wait_for(lambda view: view["over"])
    rematch(sara)
    assert heard == [sara.table]


def test_of_two_servers_only_one_announces_a_game(shared_database):
    with running(shared_database) as one, running(shared_database) as other:
        heard, (first, _) = finished_games(one, other), seated(one)
        with replace(watcher(first), http=other).listening() as line:
            sends = (partial(replace(first, http=it).move, 0, RESIGN) for it in (one, other))
            assert all(reply.is_success for reply in together(*sends))
            line.until(lambda table: table["phase"] == "over")
    assert heard == [first.table]


def test_a_last_move_stored_without_confirmation_is_announced_once(database, monkeypatch):
    def commit_then_fail(dialect, connection):
        connection.commit()
        raise dialect.loaded_dbapi.OperationalError("the line dropped")

    with running(database, Timings(poll_presence=3600)) as http:
        heard, (first, _) = finished_games(http), seated(http)
        with monkeypatch.context() as patch:
            patch.setattr(DefaultDialect, "do_commit", commit_then_fail)
            assert refusal(first.move(0, RESIGN)) == (503, "unavailable")
        ok(first.move(0, RESIGN))
    assert heard == [first.table]
