import hashlib
from dataclasses import replace

from sqlalchemy import select, text
from sqlalchemy.engine.default import DefaultDialect

from ramz.server.environment import Timings
from ramz.storage.schema import metadata
from tests.server.clients import (
    apart_from_presence,
    host,
    join,
    ok,
    question,
    refusal,
    refusal_in_both_languages,
    running,
    running_process,
    seated,
    sheet,
)
from tests.server.service_time import connected


def until_a_bots_turn(person):
    if person.view["turn"] == person.view["seat"]:
        person.ask()
    return person.view


def test_a_killed_server_loses_nothing_and_its_bot_goes_on(database, tmp_path):
    with running_process(database, tmp_path, RAMZ_BOT_PAUSE=60) as served:
        waiting, against_bot = host(served.http), host(served.http, "hard")
        paused = until_a_bots_turn(against_bot)
        people = seated(served.http, 3)
        people[0].ask()
        people[1].play({"declare": people[1].view["hand"]})
        people[0].write(4, sheet(7))
        last = question(people[2].view)
        ok(people[2].move(2, last))
        before = [apart_from_presence(person.look()) for person in people]
        served.process.kill()
        served.process.wait()

    with running_process(database, tmp_path, RAMZ_BOT_PAUSE=0) as served:
        waiting, against_bot, *people = (
            replace(person, http=served.http) for person in (waiting, against_bot, *people)
        )
        assert [apart_from_presence(person.look()) for person in people] == before
        assert people[0].notes() == {"revision": 4, "sheet": sheet(7)}
        assert apart_from_presence(ok(people[2].move(2, last))) == before[2]
        people[0].ask()
        assert join(waiting).look()["phase"] == "playing"
        assert against_bot.wait_for_turn()["moves"][:-1] == paused["moves"]


def test_a_damaged_table_does_not_hold_up_the_bots_of_others(database):
    with running(database, bot_pause=60) as http:
        damaged, sound = host(http, "hard"), host(http, "hard")
        until_a_bots_turn(damaged)
        until_a_bots_turn(sound)
    with connected(database) as connection:
        damage = text("UPDATE tables SET state = '{}', due_at = 1 WHERE id = :id")
        connection.execute(damage, {"id": damaged.table})
    with running(database) as http:
        assert replace(sound, http=http).wait_for_turn()["moves"]


def test_tokens_are_stored_only_hashed(http, database):
    people = seated(http)
    people[0].write(1, sheet())
    people[0].play({"resign": True})
    ok(people[0].send("POST", "/rematch"))
    with connected(database) as connection:
        rows = (
            row for table in metadata.sorted_tables for row in connection.execute(select(table))
        )
        stored = " ".join(str(value) for row in rows for value in row)
    for person in people:
        digest = hashlib.sha256(person.token.encode()).hexdigest()
        assert digest in stored
        assert person.token not in stored
        assert digest not in person.send("GET").text
        assert refusal(replace(person, token=digest).send("GET")) == (403, "not-seated")


def test_a_move_that_cannot_be_stored_is_shown_to_nobody(http, database, caplog):
    first, second = seated(http)
    move, before = question(first.view), second.look()

    def rename(old, new):
        with connected(database) as connection:
            connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")

    with second.listening() as line:
        line.snapshot()
        rename("tables", "away")
        failed = refusal_in_both_languages(lambda headers: first.move(0, move, headers=headers))
        assert failed == refusal(http.get("/healthz")) == (503, "unavailable")
        assert line.is_quiet()
        rename("away", "tables")
        assert second.look() == before
        ok(first.move(0, move))
        assert len(line.snapshot()["view"]["moves"]) == 1
    assert "the database failed" in caplog.text
    assert before["view"]["hand"] not in caplog.text


def test_a_move_stored_without_confirmation_is_found_and_made_once(http, monkeypatch):
    first, second = seated(http)
    move = question(first.view)

    def commit_then_fail(dialect, connection):
        connection.commit()
        raise dialect.loaded_dbapi.OperationalError("the line dropped")

    with second.listening() as line:
        line.snapshot()
        with monkeypatch.context() as patch:
            patch.setattr(DefaultDialect, "do_commit", commit_then_fail)
            assert refusal(first.move(0, move)) == (503, "unavailable")
        assert len(ok(first.move(0, move))["view"]["moves"]) == 1
        assert line.snapshot() == second.look()


def test_forgetting_idle_tables_loses_no_move_and_no_listener(database):
    with running(database, Timings(heartbeat=0.001, idle_table=0, poll_presence=3600)) as http:
        people = seated(http)
        for person in people * 2:
            person.ask()
        with people[0].listening() as line:
            line.snapshot()
            for number, person in enumerate(people * 2, 5):
                person.ask()
                assert len(line.snapshot()["view"]["moves"]) == number
