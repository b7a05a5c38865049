"""Damage stays with its own row. SQLite is where it can take any form."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Text

from ramz.server.ops.damage import find_damage
from ramz.server.tokens import hashed
from ramz.storage import DatabaseError, copying, open_engine
from ramz.storage.damage import Damage
from ramz.storage.schema import metadata
from tests.cli.running import ramz
from tests.server.clients import (
    Person,
    bearing,
    eventually,
    games,
    host,
    join,
    ok,
    refusal_in_both_languages,
    running,
    seated,
    sheet,
)
from tests.server.people.lifetime import send
from tests.server.service_time import connected
from tests.storage import evening
from tests.storage.test_released import FIXTURES, restore


def run(path, statement, *parameters):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.text_factory = bytes
        connection.execute("PRAGMA synchronous=OFF")
        return connection.execute(statement, parameters).fetchall()


def garbled(column, within="Sara"):
    """One byte that isn't UTF-8, in the place of a letter."""
    return f"replace({column}, '{within}', CAST(x'ff' AS TEXT) || '{within[1:]}')"


def forget_tables(http):
    http.portal.call(http.app.state.services.cache.tables.clear)


@pytest.fixture
def path(tmp_path):
    return str(tmp_path / "games.db")


@pytest.fixture
def http(path):
    with running(path, rate_limits=False) as client:
        yield client


def test_a_damaged_table_is_refused_alone_and_reported_once(http, path, reports, caplog):
    states = [
        garbled("state"),
        "CAST(state AS BLOB)",
        "''",
        "7",
        "'[]'",
        "substr(state, 1, 99)",
        "state || char(0)",
        "printf('%.*c', 5000, '[')",
        "replace(state, '\"clock\"', '\"clocj\"')",
        *(
            f"json_set(state, '$.{field}', json('{value}'))"
            for field, value in [
                ("id", '"other"'),
                ("host", "9"),
                ("order", "[0, 0]"),
                ("clock", '"soon"'),
                ("help", '"all"'),
                ("turn_began", "null"),
                ("players[0].name", "5"),
                ("players[1].bot", '"nobody"'),
            ]
        ),
    ]
    whole = host(http)
    for state in states:
        mine = host(http, token=whole.token)
        join(mine)
        run(path, f"UPDATE tables SET state = {state} WHERE id = ?", mine.table)
        forget_tables(http)
        found = refusal_in_both_languages(lambda headers, it=mine: it.send("GET", "", headers))
        assert found == (500, "damaged"), state
        assert [it["table"] for it in games(whole)["running"]] == [whole.table]
        assert reports()[-1] == Damage("tables", (mine.table,), "state")
    assert len(reports()) == len(caplog.records) == len(states)
    assert set(find_damage(path)) == set(reports())
    assert "players" not in caplog.text


@pytest.mark.parametrize("column", ["version", "stamp"])
def test_a_move_ends_at_a_table_that_no_write_can_match(http, path, column):
    first, _ = seated(http)
    run(path, f"UPDATE tables SET {column} = 'x'")
    assert first.move(0, {"resign": True}).json()["error"] == "damaged"


def test_a_game_goes_on_without_what_stands_beside_its_document(http, path):
    first, _ = seated(http)
    run(path, """UPDATE tables SET presence = '{"servers":{"a":1}}', mover = 'x', due_at = x'00'""")
    forget_tables(http)
    assert games(first)["running"][0]["your_turn"]
    assert len(first.ask()["view"]["moves"]) == 1


def test_a_rated_game_ends_and_others_are_paired_whatever_is_damaged(http, path):
    one, other, third = (host(http).token for _ in range(3))
    send(http, third, "POST", "queue", name="Nima")
    run(path, "UPDATE queue SET since = 'x'")
    for _ in range(2):
        send(http, one, "POST", "queue", name="Sara")
        table = send(http, other, "POST", "queue", name="Ali")["table"]
        pair = [Person(http, table, it) for it in (one, other)]
        for person in sorted(pair, key=lambda it: it.view["seat"]):
            person.ask()
        assert pair[0].play({"resign": True})["phase"] == "over"
        run(path, "UPDATE ratings SET rating = 'x', games = x'ff' WHERE player = ?", hashed(one))
        run(path, "UPDATE totals SET lost = 'x' WHERE player = ?", hashed(one))
        run(path, "UPDATE results SET winners = 'x' WHERE player = ?", hashed(one))
    theirs = send(http, other, "GET", "me")
    assert (theirs["rated_games"], theirs["rated"]["won"], len(theirs["results"])) == (2, 2, 2)


@pytest.mark.parametrize("table", sorted(metadata.tables.keys() - {"servers", "service"}))
def test_no_wrong_value_in_any_column_fails_a_page(table, regular):
    http, path, token, routes, mend = regular
    for at, column in enumerate(metadata.tables[table].c):
        name = f'"{column.name}"'
        values = [f"CAST({name} || x'ff' AS TEXT)", f"CAST({name} || 'x' AS BLOB)"]
        values += [] if isinstance(column.type, Text) else ["9e999"]
        if column.primary_key and table == "push_keys":
            continue
        run(path, f"UPDATE OR IGNORE {table} SET {name} = {values[at % len(values)]}")
        forget_tables(http)
        for route in routes:
            reply = http.get(f"/api/{route}", headers=bearing(token))
            assert reply.status_code < 500 or "damaged" in reply.json()["error"], (name, route)
        mend(table)


@pytest.fixture(scope="module")
def regular(tmp_path_factory):
    """A server whose player has a row of every kind, and the pages that show them."""
    folder, newest = tmp_path_factory.mktemp("regular"), FIXTURES[-1]
    path, whole = str(folder / "games.db"), str(folder / "whole.db")
    restore(newest, path, folder)
    lines = (evening.RELEASED / f"{newest}.jsonl").read_text("utf-8").splitlines()
    table, token = json.loads(lines[-3])[0]

    def mend(name):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(
                f"ATTACH '{whole}' AS whole; PRAGMA synchronous=OFF; BEGIN IMMEDIATE; "
                f"DELETE FROM {name}; INSERT INTO {name} SELECT * FROM whole.{name}; COMMIT"
            )

    with running(path, rate_limits=False, keep_reviews_days=0) as http:
        copying.back_up(path, Path(whole))
        event = send(http, token, "GET", "events")[0]["id"]
        routes = ["games", "me", "leaderboard", "turns", f"events/{event}", f"tables/{table}/notes"]
        routes += [send(http, token, "POST", "player/download")["address"].removeprefix("/api/")]
        yield http, path, token, routes, mend


def test_a_damaged_sheet_is_reported_once_and_gives_way_to_the_next(http, path, reports):
    values = [garbled("sheet", "target"), "x'00'", "json_set(sheet, '$.crossed', json('[\"x\"]'))"]
    for value in values:
        for base in ({}, {"base": 0}):
            first, _ = seated(http)
            first.write(5, sheet(1))
            run(path, f"UPDATE notes SET sheet = {value} WHERE table_id = ?", first.table)
            assert first.send("GET", "/notes").json()["error"] == "damaged-notes"
            assert first.write(1, sheet(2), **base).status_code == 204
            assert first.notes() == {"revision": 1, "sheet": sheet(2)}
    assert len(reports()) == 6
    run(path, "UPDATE notes SET revision = 'x'")
    assert first.notes() == {"revision": 0, "sheet": sheet(2)}
    assert first.write(1, sheet(3), base=0).status_code == 204
    assert first.notes() == {"revision": 1, "sheet": sheet(3)}


def test_a_damaged_review_is_worked_out_again(http, path, reports):
    first, _ = seated(http)
    first.play({"resign": True})

    def review():
        url = f"/api/reviews/{first.table}"
        return eventually(lambda: ok(http.get(url)), lambda it: it["review"])

    whole = review()
    for change in (
        f"result = {garbled('result', 'view')}",
        "result = replace(result, '\"players\": 2', '\"players\": 3')",
        "result = x'00', record = x'ff'",
    ):
        run(path, f"UPDATE reviews SET {change}")
        assert find_damage(path)
        assert review() == whole
        assert find_damage(path) == []
    assert [it.column for it in reports()] == ["result", "record"]


@pytest.fixture
def harmed(path):
    """A stopped server's file, a whole table in it, and the names of its damaged values."""
    with running(path) as http:
        whole, (first, _) = host(http), seated(http)
        first.write(1, sheet(1))
    run(path, f"UPDATE tables SET state = {garbled('state')} WHERE id = ?", first.table)
    run(path, "UPDATE tables SET changed_at = 'x' WHERE id = ?", whole.table)
    run(path, "UPDATE notes SET sheet = '{' || char(0)")
    run(path, "INSERT INTO notes VALUES ('gone', 0, 1, ?)", json.dumps(sheet()))
    names = [f"tables {first.table}: state", f"tables {whole.table}: changed_at"]
    return whole, {*names, f"notes {first.table}/0: sheet", "notes gone/0: table_id"}


def test_a_backup_keeps_every_byte_and_names_the_damage(harmed, path, tmp_path):
    done = ramz(tmp_path, "backup", "saved.db")
    assert done.returncode == 0
    assert {it.strip() for it in done.stderr.splitlines()[1:-1]} == harmed[1]
    for table in ("tables", "notes"):
        query = f"SELECT * FROM {table}"
        assert run(tmp_path / "saved.db", query) == run(path, query)
    assert [it.name for it in tmp_path.glob("saved*")] == ["saved.db"]


def test_a_copy_carries_damaged_rows_too_and_names_them(harmed, path, database, capsys):
    from ramz.cli.commands.copy import copy

    whole, names = harmed
    copy(path, database)
    assert {it.strip() for it in capsys.readouterr().err.splitlines()[1:-1]} == names
    assert {it.column for it in find_damage(database)} == {"state", "sheet"}
    with connected(database) as connection:
        assert r"\xffara" in "".join(
            connection.exec_driver_sql("SELECT state FROM tables").scalars()
        )
    with running(database) as http:
        assert Person(http, whole.table, whole.token).look()["phase"] == "waiting"


def test_damaged_service_time_ages_nothing(path, tmp_path):
    with running(path) as http:
        first, _ = seated(http, clock=86400)
    run(path, "UPDATE service SET downtime = 'x', seen_at = 9e999")
    copying.copy(path, copied := str(tmp_path / "copy.db"))
    for database in (path, copied):
        with running(database) as http:
            assert 80_000 < Person(http, first.table, first.token).look()["time_left"] <= 86_400


@pytest.mark.parametrize("revision", FIXTURES)
def test_no_released_row_is_taken_for_damage(revision, path, tmp_path):
    restore(revision, path, tmp_path)
    assert find_damage(path) == []


@pytest.mark.parametrize("value", ["CAST({} || x'ff' AS TEXT)", "x'ff'", "'[]'"])
def test_damage_does_not_stop_an_upgrade(value, path, tmp_path):
    restore("0001", path, tmp_path)
    run(path, f"UPDATE tables SET state = {value.format('state')}")
    run(path, f"UPDATE seats SET against = {value.format('against')}")
    run(path, f"UPDATE seats SET outcome = {value.format('outcome')} WHERE rowid % 2")
    run(path, f"UPDATE seats SET token = {value.format('token')} WHERE rowid = 1")
    before = run(path, "SELECT id, state FROM tables")
    open_engine(path).dispose()
    assert run(path, "SELECT id, state FROM tables") == before


@pytest.mark.parametrize("content", [b"", b"S"])
def test_an_empty_file_starts_anew_with_a_warning(content, path, caplog):
    Path(path).write_bytes(content)
    for _ in range(2):
        with running(path) as http:
            host(http)
    assert [("was an empty file" in it) for it in caplog.messages] == [True]


@pytest.mark.parametrize("harm", [lambda it: it.write_bytes(b""), Path.unlink])
def test_the_log_of_an_emptied_database_is_kept(harm, http, path, tmp_path):
    host(http)
    cut, log = tmp_path / "cut.db", tmp_path / "cut.db-wal"
    shutil.copy(path, cut)
    before = Path(shutil.copy(f"{path}-wal", log)).read_bytes()
    harm(cut)
    for use in (open_engine, find_damage, lambda it: copying.back_up(it, tmp_path / "saved")):
        with pytest.raises(DatabaseError, match=r"cut\.db-wal|no database"):
            use(str(cut))
    assert log.read_bytes() == before


@pytest.mark.parametrize("finished", [False, True])
def test_a_newer_releases_table_is_refused_at_the_start(finished, database):
    def edit(change):
        with connected(database) as connection:
            document = json.loads(state)
            change(document)
            connection.execute(metadata.tables["tables"].update(), {"state": json.dumps(document)})

    with running(database) as http:
        first, _ = seated(http)
        if finished:
            first.play({"resign": True})
        with connected(database) as connection:
            state = connection.exec_driver_sql("SELECT state FROM tables").scalar()
        edit(lambda it: it.update(theme="dark"))
        forget_tables(http)
        assert "newer version" in first.send("GET").json()["message"]
    for change in (
        lambda it: it.update(theme="dark"),
        lambda it: it["players"][1].update(avatar=3),
        lambda it: it["game"].update(version=99),
    ):
        edit(change)
        with pytest.raises(DatabaseError, match="from a newer Ramz"), running(database):
            pass
        assert find_damage(database) == []
    # One damaged letter makes an unknown field too, and must not keep the other games shut.
    edit(lambda it: it.update(hosu=it.pop("host")))
    with running(database) as http:
        assert Person(http, first.table, first.token).send("GET").json()["error"] == "damaged"
