import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import select

from ramz.storage import DatabaseError, copying
from ramz.storage.queries import heartbeats
from ramz.storage.queries.people import hidden_names
from ramz.storage.schema import metadata, servers
from tests.cli.running import assert_refused, ramz
from tests.server.clients import Person, eventually, host, ok, running, seated
from tests.server.push.stand_in import StandIn, only
from tests.server.service_time import connected
from tests.storage import evening


def contents(database):
    with connected(str(database)) as connection:
        return {
            table.name: set(connection.execute(select(table))) for table in metadata.sorted_tables
        }


@pytest.fixture
def source(tmp_path):
    """A stopped server's file, with one table."""
    path = str(tmp_path / "source.db")
    with running(path) as http:
        host(http)
    return path


def test_a_backup_made_during_play_is_restored_whole_on_either_database(database, tmp_path):
    live, made, enough = str(tmp_path / "live.db"), [], threading.Event()

    def keep_playing(http):
        while not enough.is_set():
            first, _ = seated(http)
            made.append((first.table, first.token, first.ask()["view"]))

    with (
        StandIn() as service,
        running(live, rate_limits=False, push_service=only(service.origin)) as http,
        ThreadPoolExecutor(1) as pool,
    ):
        people = evening.play(http, live)
        evening.add_regular(http, people, service)
        ok(http.get("/api/push"))  # Makes the server's key.
        with connected(live) as connection:
            hidden_names.hide(connection, "Rude")
        seen, playing = evening.look(http, people), pool.submit(keep_playing, http)
        try:
            before = eventually(made.copy, bool)
            backed_up = ramz(tmp_path, "backup", "backup.db", "--database", live)
            meanwhile = len(made) - len(before)
        finally:
            enough.set()
        playing.result()
    assert (backed_up.returncode, backed_up.stderr, meanwhile > 0) == (0, "", True)
    backup = tmp_path / "backup.db"
    assert [path.name for path in tmp_path.glob("*backup*")] == [backup.name]
    assert backup.stat().st_mode & 0o077 == 0
    untouched = backup.read_bytes()

    copied = ramz(tmp_path, "copy", backup, database)
    assert (copied.returncode, copied.stderr) == (0, "")
    assert backup.read_bytes() == untouched
    rows = contents(backup)
    assert {name for name, held in rows.items() if not held} == set()
    assert contents(database) == rows
    assert f"Tables: {len(rows['tables'])}" in copied.stdout
    with running(database) as http:
        assert evening.look(http, people) == seen
        for table, token, view in before:
            assert Person(http, table, token).view == view
        assert Person(http, *people[-2]).ask()["view"]["moves"]


def test_a_server_on_the_copy_gets_a_number_that_no_table_names(source, shared_database):
    copying.copy(source, shared_database)
    with connected(shared_database) as connection:
        highest = max(connection.scalars(select(servers.c.id)))
        assert heartbeats.enroll(connection, 5) > highest


def test_a_copy_never_mixes_with_games_that_are_there(source, database):
    with running(database) as http:
        with pytest.raises(DatabaseError, match=r"stop it first"):
            copying.copy(source, database)
        host(http)
    before = contents(database)
    with pytest.raises(DatabaseError, match="already holds tables"):
        copying.copy(source, database)
    assert contents(database) == before


def test_a_copy_that_fails_halfway_leaves_the_target_empty(source, database):
    with closing(sqlite3.connect(source)) as connection, connection:
        # Two keys that are the same once the damaged one is written out.
        for key in (r"'\xff'", "x'ff'"):
            connection.execute(f"INSERT INTO seats SELECT id, {key}, NULL, NULL, 1 FROM tables")
    with pytest.raises(DatabaseError, match=r"(?i)\Acan't copy .*unique.*\Z"):
        copying.copy(source, database)
    assert not any(contents(database).values())


def test_a_file_in_play_is_not_copied_since_later_moves_would_be_lost(source, tmp_path):
    with running(source), pytest.raises(DatabaseError, match="another Ramz is using"):
        copying.copy(source, str(tmp_path / "target.db"))
    assert not (tmp_path / "target.db").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["backup", "new.db"], "there is no database at"),
        (["backup", "letter.txt", "--database", "source.db"], "letter.txt is already there"),
        (["backup", "no/such.db", "--database", "source.db"], "No such file"),
        (["backup", "new.db", "--database", "letter.txt"], "not a database"),
        (["backup", "new.db", "--database", "postgresql://127.0.0.1/ramz"], "pg_dump"),
        (["copy", "source.db", "source.db"], "into itself"),
        (["copy", "source.db", "letter.txt"], "not a database"),
        (["copy", "empty.db", "new.db"], "not a Ramz database"),
    ],
)
def test_bad_input_is_named_and_harms_no_file(source, tmp_path, words, cause):
    (tmp_path / "letter.txt").write_text("Dear Sara, " * 50)
    (tmp_path / "empty.db").touch()

    def files():
        return {it.name: it.read_bytes() for it in tmp_path.iterdir() if "-lock" not in it.name}

    before = files()
    assert_refused(ramz(tmp_path, *words), cause)
    assert files() == before
