"""Behind PgBouncer, where each transaction may get another session."""

from dataclasses import replace

import psycopg
import pytest

from ramz.server.environment import Timings
from ramz.storage import open_engine
from ramz.storage import postgres as postgres_module
from tests.pgbouncer import pooled
from tests.postgres import name_of
from tests.server.clients import eventually, games, running, seated, sheet, together
from tests.server.people.lifetime import send

# Only a notice, or the stand-in for notices, can bring another server's move.
TIMINGS = Timings(heartbeat=0.05, server_silence=600, comparison=3600)
SETTINGS = (
    "SELECT current_setting('synchronous_commit'), current_setting('statement_timeout'), "
    "current_setting('idle_in_transaction_session_timeout')"
)


def hears_a_move(one, other):
    first, second = seated(one)
    with replace(second, http=other).listening() as line:
        line.snapshot()
        first.ask()
        assert line.until(lambda table: table["view"]["moves"])[-1]["view"]["turn"] == 1


def test_two_servers_work_behind_transaction_pooling(
    postgres, shared_database, monkeypatch, caplog
):
    monkeypatch.setattr(postgres_module, "_ECHO_SECONDS", 0.1)
    with (
        pooled(postgres, shared_database) as url,
        running(url, TIMINGS) as one,
        running(url, TIMINGS) as other,
    ):
        first, second = seated(one)

        def use(person):
            # psycopg prepares a statement once it has run five times.
            for revision in range(1, 9):
                assert person.write(revision, sheet(revision)).status_code == 204
                assert person.notes()["revision"] == revision
                assert len(games(person)["running"]) == 1

        together(lambda: use(first), lambda: use(replace(second, http=other)))
        send(one, first.token, "POST", "queue", name="Sara")
        assert send(other, second.token, "POST", "queue", name="Ali")["table"]
        eventually(lambda: caplog.text.count("RAMZ_DIRECT_DATABASE"), lambda count: count == 2)
        hears_a_move(one, other)
        assert [it.app.state.services.database.failures for it in (one, other)] == [0, 0]
        held = postgres.execute("SELECT query FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")
        assert ("LISTEN ramz_tables",) not in held


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_notices_come_through_session_pooling_or_a_direct_url(
    mode, postgres, shared_database, monkeypatch, caplog
):
    monkeypatch.setattr(postgres_module, "_ECHO_SECONDS", 90)
    direct = shared_database if mode == "transaction" else None
    listening = "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN ramz_tables' AND datname = %s"
    with (
        pooled(postgres, shared_database, mode, size=20) as url,
        running(url, TIMINGS, direct_database=direct) as one,
        running(url, TIMINGS, direct_database=direct) as other,
    ):
        name = [name_of(url)]
        eventually(lambda: postgres.execute(listening, name), lambda found: len(found) == 2)
        hears_a_move(one, other)
    assert "pooler" not in caplog.text


def test_each_transaction_has_its_settings_and_leaves_none_behind(postgres, shared_database):
    postgres.execute(f"ALTER DATABASE {name_of(shared_database)} SET synchronous_commit = off")
    with pooled(postgres, shared_database, size=1) as url:
        engine = open_engine(url)
        for _ in range(2):
            with engine.begin() as connection:
                assert connection.exec_driver_sql(SETTINGS).one() == ("on", "10s", "5s")
            with psycopg.connect(url, autocommit=True) as stranger:
                assert stranger.execute(SETTINGS).fetchone() == ("off", "0", "0")
                locks = stranger.execute("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'")
                assert locks.fetchall() == []
        engine.dispose()
