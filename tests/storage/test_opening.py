import re
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from ramz.storage import DatabaseError, default_path, open_engine
from ramz.storage.opening import changing_schema, migrate
from ramz.storage.postgres import engine_for
from ramz.storage.queries import retention, seats, tables
from ramz.storage.schema import metadata
from tests.postgres import free_port, name_of
from tests.server.clients import eventually
from tests.server.service_time import connected

ROW = tables.Row("a", 1, "over", "{}", None, 1)


def test_the_migrations_build_todays_schema(database):
    open_engine(database).dispose()
    engine = open_engine(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_every_connection_syncs_its_commits(tmp_path):
    engine = open_engine(str(tmp_path / "games.db"))
    with engine.connect() as one, engine.connect() as other:
        for connection in (one, other):
            names = ("journal_mode", "synchronous", "foreign_keys")
            found = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]
            assert found == ["wal", 2, 1]
    engine.dispose()


@pytest.mark.parametrize("prefix", ["", "sqlite:///"])
def test_a_file_is_made_with_its_folders_whatever_its_name(tmp_path, prefix):
    path = tmp_path / "بازی ها" / "100% ?#.db"
    open_engine(f"{prefix}{path}").dispose()
    assert list(path.parent.iterdir()) == [path]


def test_the_default_file_is_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert default_path().is_relative_to(tmp_path)
    open_engine(None).dispose()
    assert default_path().is_file()


def test_a_newer_schema_is_refused_untouched(tmp_path):
    path = tmp_path / "games.db"
    open_engine(str(path)).dispose()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match=r"'9999'.*update Ramz"):
        open_engine(str(path))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_an_interrupted_migration_leaves_nothing_half_made(database, monkeypatch):
    create_table = op.create_table

    def create_then_stop(*arguments):
        create_table(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(op, "create_table", create_then_stop)
        with pytest.raises(KeyboardInterrupt):
            open_engine(database)
    open_engine(database).dispose()


@pytest.mark.parametrize(
    "location", [".", "letter.txt", "letter.txt/games.db", "x" * 300, "~no-one/a"]
)
def test_a_place_that_cannot_hold_a_database_gets_one_plain_line(tmp_path, monkeypatch, location):
    monkeypatch.chdir(tmp_path)
    Path("letter.txt").write_text("Dear Sara, " * 50)
    with pytest.raises(DatabaseError, match=r"\Acan't open the database .+: \w.+\Z"):
        open_engine(location)
    assert Path("letter.txt").read_text() == "Dear Sara, " * 50


@pytest.mark.parametrize(
    "location",
    ["mysql://sara:hunter2@127.0.0.1/ramz", "sqlite://", ":memory:", "sqlite:///:memory:"],
)
def test_what_is_not_a_file_is_refused_without_showing_a_password(tmp_path, monkeypatch, location):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(DatabaseError, match="SQLite file") as refused:
        open_engine(location)
    assert "hunter2" not in str(refused.value)
    assert list(tmp_path.iterdir()) == []


def test_a_newer_schema_on_postgresql_is_refused_untouched(shared_database):
    with connected(shared_database) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        connection.exec_driver_sql("DROP TABLE notes")
    with pytest.raises(DatabaseError, match=r"'9999'.*update Ramz"):
        open_engine(shared_database)
    with psycopg.connect(shared_database) as connection:
        query = "SELECT version_num, to_regclass('notes') FROM alembic_version"
        assert connection.execute(query).fetchall() == [("9999", None)]


def test_a_server_waits_for_the_one_that_is_migrating(shared_database, postgres):
    first = engine_for(shared_database)
    with ThreadPoolExecutor(1) as pool:
        with changing_schema(first) as connection:
            migrate(connection)
            second = pool.submit(open_engine, shared_database)
            waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
            eventually(lambda: postgres.execute(waiting), bool)
        second.result().dispose()
    first.dispose()


def test_postgresql_syncs_commits_whatever_its_own_setting(shared_database, postgres):
    postgres.execute(f"ALTER DATABASE {name_of(shared_database)} SET synchronous_commit = off")
    with connected(shared_database.replace("postgresql:", "postgres:")) as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_a_read_only_database_is_refused(shared_database, postgres):
    postgres.refuse_writes(shared_database)
    with pytest.raises(DatabaseError, match="read-only; is it a standby"):
        open_engine(shared_database)


def test_an_encoding_without_persian_is_refused(postgres):
    with pytest.raises(DatabaseError, match="LATIN1"):
        open_engine(postgres.create("ENCODING LATIN1 TEMPLATE template0"))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://sara:hunter2@127.0.0.1:{closed}/ramz", "refused"),
        ("postgresql://ramz:hunter2@127.0.0.1:{open}/nothing", '"nothing" does not exist'),
        ("postgresql://sara:a@hunter2@127.0.0.1:{closed}/ramz", "percent-encoded"),
        ("postgresql://localhost:hunter2/a@127.0.0.1:{closed}/ramz", "percent-encoded"),
        ("postgresql://sara:hunter2%@127.0.0.1:{closed}/ramz", "percent-encoded"),
    ],
)
def test_a_bad_url_gets_one_line_without_its_password(postgres, url, cause):
    with pytest.raises(DatabaseError, match=rf"\A.*{cause}.*\Z") as refused:
        open_engine(url.format(open=postgres.port, closed=free_port()))
    assert "hunter2" not in str(refused.value)


def test_without_the_driver_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(DatabaseError, match=r"ramz\[postgres\]"):
        open_engine("postgresql://127.0.0.1/ramz")


@pytest.mark.parametrize(
    "query",
    [
        lambda connection: tables.due(connection, 1, 1),
        lambda connection: tables.numbered(connection, 1),
        lambda connection: tables.replace(connection, [tables.Change(ROW, holders=[])]),
        lambda connection: tables.load_many(connection, ["a", "b"]),
        lambda connection: seats.latest(connection, "a", True, 1),
        lambda connection: retention.delete_abandoned(connection, 1),
        lambda connection: retention.delete_reviews(connection, 1),
    ],
)
def test_no_regular_query_reads_through_all_stored_games(tmp_path, query):
    sent = []
    with connected(str(tmp_path / "games.db")) as connection:
        tables.add(connection, ROW._replace(version=0))
        event.listen(connection, "before_cursor_execute", lambda *it: sent.append(it[2:4]))
        query(connection)
        plans = [
            connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", it).all() for sql, it in sent[:]
        ]
    steps = [step.detail for plan in plans for step in plan]
    assert any("INDEX" in step for step in steps)
    assert not [
        step for step in steps if re.match(r"SCAN (tables|seats|reviews)(?!.*ix_tables)", step)
    ]
