"""A database of every released schema opens whole."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, create_engine, func, insert, select, text

from ramz.server.live.retention import clear_out
from ramz.server.live.rows import Connections
from ramz.storage import postgres
from ramz.storage.opening import migrate, revisions
from ramz.storage.queries import reviews, tables
from tests.server.clients import Person, join, running
from tests.server.service_time import connected
from tests.storage import evening


def restore(revision, database, folder):
    """The fixture as that release left it, on either kind of database."""
    path = folder / "old.db" if postgres.is_url(database) else database
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((evening.RELEASED / f"{revision}.sql").read_text("utf-8"))
    if postgres.is_url(database):
        old, new, found = (
            create_engine(f"sqlite:///{path}"),
            postgres.engine_for(database),
            MetaData(),
        )
        with old.connect() as reading, new.begin() as writing:
            migrate(writing, revision)
            found.reflect(writing)
            for table in found.sorted_tables:
                rows = [dict(row) for row in reading.execute(select(table)).mappings()]
                if rows and table.name != "alembic_version":
                    writing.execute(insert(table), rows)
            writing.execute(select(func.setval("servers_id_seq", 100)))
        old.dispose()
        new.dispose()


def unmigrated(database):
    if postgres.is_url(database):
        return postgres.engine_for(database)
    return create_engine(f"sqlite:///{database}")


def as_far_as_known(now, then):
    """A later release may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as_known(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_far_as_known(*pair) for pair in zip(now, then, strict=True)]
    return now


FIXTURES = sorted(path.stem for path in evening.RELEASED.glob("*.sql"))


def test_the_first_and_the_newest_schema_have_a_fixture():
    assert {min(revisions()), max(revisions())} <= set(FIXTURES)


@pytest.mark.parametrize("revision", FIXTURES)
def test_every_table_seat_and_note_is_there_and_play_goes_on(revision, database, tmp_path):
    lines = (evening.RELEASED / f"{revision}.jsonl").read_text("utf-8").splitlines()
    people, then = map(list, zip(*map(json.loads, lines), strict=True))
    restore(revision, database, tmp_path)
    with running(database, keep_reviews_days=0) as http:
        assert as_far_as_known(evening.look(http, people), then) == then
        assert join(Person(http, *people[0])).look()["phase"] == "playing"
        against_bot = Person(http, *people[-2])
        made = len(against_bot.ask()["view"]["moves"])
        assert len(against_bot.wait_for_turn()["moves"]) == made + 1
    with connected(database) as connection:
        kept = json.loads(reviews.load(connection, "0" * 32).record)
    assert as_far_as_known(kept, then[6]["record"]) == then[6]["record"]


def test_games_that_a_jump_of_the_clock_has_aged_survive_the_upgrade(database, tmp_path):
    lines = (evening.RELEASED / "0001.jsonl").read_text("utf-8").splitlines()
    people, then = map(list, zip(*map(json.loads, lines), strict=True))
    restore("0001", database, tmp_path)
    old = unmigrated(database)
    with old.begin() as connection:
        # The mark that a clock left when it was set back: all else was written two years "earlier".
        connection.execute(text("UPDATE service SET seen_at = seen_at + 63072000"))
        assert connection.scalar(text("SELECT count(due_at) FROM tables"))
    old.dispose()
    with running(database) as http:
        server = http.app.state.services
        http.portal.call(server.bots.take_over)
        http.portal.call(clear_out, server.database, server.cache, server.settings, server.now())
        assert as_far_as_known(evening.look(http, people), then) == then
    with connected(database) as connection:
        assert reviews.load(connection, "0" * 32)


def test_the_upgrade_keeps_who_was_there_and_when_the_others_left(database, tmp_path):
    restore("0001", database, tmp_path)
    players = [
        {"token": "here", "servers": [2, 1], "left_at": None},
        {"token": "gone", "servers": [], "left_at": 12.5},
        {"token": None, "servers": [], "left_at": None},
    ]
    states = {"sound": json.dumps({"players": players}), "damaged": "{"}
    add = text(
        "INSERT INTO tables (id, version, phase, state, changed_at) VALUES (:id, 1, '', :state, 1)"
    )
    old = unmigrated(database)
    with old.begin() as connection:
        connection.execute(add, [{"id": name, "state": state} for name, state in states.items()])
    old.dispose()
    with connected(database) as connection:
        rows = tables.load_many(connection, list(states))
    assert {name: row.state for name, row in rows.items()} == states
    assert Connections.from_json(rows["sound"].presence) == ({"here": [1, 2]}, {"gone": 12.5})
