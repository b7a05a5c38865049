import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from ramz.storage import DatabaseError, default_path, open_engine
from ramz.storage.schema import metadata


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
