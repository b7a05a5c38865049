"""What `ramz doctor` says of the database, the disk and the clock."""

import os
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from ramz.cli.doctor import database as checks
from ramz.cli.doctor import machine
from ramz.cli.doctor.findings import ok
from ramz.storage import open_engine
from ramz.storage import postgres as postgres_module
from tests.cli.doctor.stand_in import faults, lines
from tests.pgbouncer import pooled
from tests.postgres import PATIENCE
from tests.server.clients import host, running


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    file = tmp_path_factory.mktemp("played") / "games.db"
    with running(str(file)) as http:
        host(http)
    return file


@pytest.fixture
def file(played, tmp_path):
    return shutil.copyfile(played, tmp_path / "games? #1.db")


def change(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)


def the_fault(database):
    [line] = faults(database=str(database))
    return line


def test_a_stopped_servers_folder_is_left_as_it_is(file):
    before = file.read_bytes()
    assert lines(database=str(file))[0].startswith("ok database")
    assert {it: it.read_bytes() for it in file.parent.iterdir()} == {file: before}


def test_a_killed_servers_log_is_read_and_left_as_it_is(file, tmp_path):
    left = [tmp_path / "killed.db", tmp_path / "killed.db-wal"]
    with closing(sqlite3.connect(file)) as server:
        server.executescript("UPDATE alembic_version SET version_num = '9999'")
        shutil.copyfile(file, left[0])
        shutil.copyfile(f"{file}-wal", left[1])
    before = [it.read_bytes() for it in left]
    assert "from a newer Ramz" in the_fault(left[0])
    assert [it.read_bytes() for it in left] == before


def test_away_from_the_server_no_database_is_no_fault(tmp_path):
    assert lines()[0].startswith("note database Not checked")
    assert faults() == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.unlink(), "There is none at"),
        (lambda file: (file.unlink(), file.mkdir()), "is not a file"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.write_text("Dear diary\n" * 99), "not a database. Restore a backup"),
        (lambda file: change(file, "DROP TABLE alembic_version"), "has never been served"),
        (lambda file: change(file, "UPDATE tables SET state = CAST(x'ff' AS TEXT)"), "values: 1,"),
        (lambda file: os.utime(file, (0, time.time() + 3 * 86_400)), "3 days in the future"),
    ],
)
def test_a_spoiled_file(file, spoil, words):
    spoil(file)
    assert words in the_fault(file)


def test_a_file_that_has_lost_track_of_a_page(file):
    content = bytearray(file.read_bytes())
    # The header's count of free pages.
    content[39] += 1
    file.write_bytes(content)
    assert "fails SQLite's integrity check" in the_fault(file)


def test_a_file_of_another_user(file, monkeypatch):
    # Root may write to any real one.
    monkeypatch.setattr(os, "access", lambda path, mode: path != file)
    assert f"may not write to {file}" in the_fault(file)


def test_an_older_schema_is_no_fault(file):
    change(file, "UPDATE alembic_version SET version_num = '0001'")
    assert "will be upgraded at the next start" in lines(database=str(file))[0]


def test_a_long_search_for_damage_is_cut_short(monkeypatch):
    def check():
        yield ok("database", "It can be read.")
        raise TimeoutError

    monkeypatch.setattr(checks, "_sqlite", lambda _: check())
    assert "note database It is too large to check every row in time." in lines(database="large")


def test_a_stuck_database_is_given_up_on(file, monkeypatch):
    freed = threading.Event()
    monkeypatch.setattr(checks, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(checks, "_unusable", lambda _: str(freed.wait()))
    assert "wasn't read in" in the_fault(file)
    freed.set()


@pytest.mark.parametrize(("free", "words"), [(5e6, "Only 5 MB"), (1e8, "too little for a backup")])
def test_a_full_disk(file, monkeypatch, free, words):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=int(free)))
    assert words in the_fault(file)


def test_a_clock_that_nothing_keeps_right(monkeypatch):
    monkeypatch.setattr(machine, "_is_synchronized", lambda: False)
    assert lines()[1].endswith("timedatectl set-ntp true")


def notices(database, direct=None):
    [line] = [it for it in lines(database=database, direct_database=direct) if " notices " in it]
    return line


def test_the_direct_database_must_carry_notices(postgres, shared_database, file, monkeypatch):
    url = shared_database.replace("@", ":secret@")
    open_engine(url).dispose()
    assert "is ignored" in notices(str(file), url)
    for wrong in (f"{url}x", url.replace(":secret", ":very@secret")):
        line = notices(url, wrong)
        assert line.startswith("FAULT")
        assert "RAMZ_DIRECT_DATABASE" in line
        assert "secret" not in line
    with pooled(postgres, shared_database) as pooler:
        monkeypatch.setattr(postgres_module, "_ECHO_SECONDS", PATIENCE)
        assert notices(pooler, url).startswith("ok")
        monkeypatch.setattr(postgres_module, "_ECHO_SECONDS", 0.1)
        assert notices(pooler).startswith("note notices The pooler passes on none")
        for deaf in (pooler, f"{url.rpartition('/')[0]}/postgres"):
            assert notices(url, deaf).startswith("FAULT notices None arrives")


def test_postgresql(shared_database, monkeypatch):
    monkeypatch.setattr(postgres_module, "_ECHO_SECONDS", PATIENCE)
    url = shared_database.replace("@", ":secret@")
    assert "has never been served" in the_fault(url)
    open_engine(url).dispose()
    assert lines(database=url)[0].startswith("ok database")

    missing = the_fault(f"{url}x")
    assert "does not exist" in missing
    assert "secret" not in missing
    assert "secret" not in the_fault(url.replace(":secret", ":very@secret"))
    assert "read-only" in the_fault(f"{url}?options=-cdefault_transaction_read_only%3Don")
    monkeypatch.setattr(checks, "time", SimpleNamespace(time=lambda: time.time() - 5 * 3600))
    assert "5 hours apart" in the_fault(url)
