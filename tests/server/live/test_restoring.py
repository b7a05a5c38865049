"""A backup is restored, or a table damaged or deleted, under people who are at it."""

from dataclasses import replace

import pytest
from sqlalchemy import delete, insert, select, text

from ramz.server.environment import Timings
from ramz.storage import schema
from ramz.storage.queries import heartbeats
from tests.server.clients import eventually, host, ok, question, running, seated, watcher
from tests.server.service_time import connected

# Only the heartbeat can tell such a server that the database has gone back.
UNSUSPECTING = Timings(heartbeat=0.02, comparison=3600, poll_presence=3600)
COMPARING = Timings(heartbeat=0.02, comparison=0.02, poll_presence=3600)


def back_up(database, kinds=schema.metadata.sorted_tables):
    with connected(database) as connection:
        return {
            it: [dict(row) for row in connection.execute(select(it)).mappings()] for it in kinds
        }


def restore(database, backup):
    with connected(database) as connection:
        # Keeps the heartbeat out meanwhile, as a real restore's locks do.
        connection.execute(text("UPDATE service SET id = 1"))
        for kind in reversed(backup):
            connection.execute(delete(kind))
        for kind, rows in backup.items():
            if rows:
                connection.execute(insert(kind), rows)


def moves(table):
    return table["view"]["moves"]


def test_sockets_and_polls_get_the_restored_table_and_play_goes_on(database):
    with running(database, UNSUSPECTING) as http:
        first, second = seated(http)
        polling, _ = seated(http)
        kept, backup = moves(first.ask()), back_up(database)
        second.ask()
        polling.ask()
        with watcher(first).listening() as line:
            lost = line.until(lambda table: len(moves(table)) == 2)[-1]
            beat = backup[schema.servers][0]["seen_at"]
            eventually(
                lambda: back_up(database)[schema.servers][0]["seen_at"], lambda at: at > beat + 0.01
            )
            restore(database, backup)
            restored = line.snapshot()
            assert (moves(restored), restored["version"] < lost["version"]) == (kept, True)
            polling.wait_for(lambda view: not view["moves"])
            second.ask()
            assert len(moves(line.snapshot())) == 2


def test_a_restarted_server_shows_the_restored_table(database):
    with running(database) as http:
        first, _ = seated(http)
        backup = back_up(database)
        first.ask()
    restore(database, backup)
    with running(database) as http, replace(first, http=http).listening() as line:
        assert moves(line.snapshot()) == replace(first, http=http).view["moves"] == []


def test_a_move_never_brings_back_what_a_restore_has_undone(shared_database):
    with running(shared_database, Timings(comparison=3600, poll_presence=3600)) as http:
        first, second = seated(http, help="full")
        view, start = first.view, back_up(shared_database, [schema.tables])
        kept = ok(first.move(0, question(view, 0)))
        backup = back_up(shared_database, [schema.tables])
        restore(shared_database, start)
        undone = first.look() and ok(first.move(0, question(view, 1)))
        assert undone["version"] == kept["version"]
        restore(shared_database, backup)
        assert moves(ok(second.move(1, question(view, 2))))[0] == moves(kept)[0]


def test_help_is_worked_out_anew_for_a_restored_game_of_the_same_length(shared_database):
    with running(shared_database, COMPARING) as http:
        first, _ = seated(http, help="full")
        view, start = first.view, back_up(shared_database, [schema.tables])
        games = []
        for card in range(4):
            restore(shared_database, start)
            first.look()
            shown = ok(first.move(0, question(view, card)))
            games.append((shown["help"], back_up(shared_database, [schema.tables])))
        assert any(marks != games[0][0] for marks, _ in games)
        for marks, backup in games:
            restore(shared_database, backup)
            assert first.look()["help"] == marks


def test_a_restored_database_does_not_give_out_a_running_servers_number(shared_database):
    with connected(shared_database) as connection:
        heartbeats.enroll(connection, 5)
        heartbeats.beat(connection, 2, 5)
        assert heartbeats.enroll(connection, 5) == 3


@pytest.mark.parametrize(
    ("statement", "code", "reason"),
    [
        ("UPDATE tables SET state = '{}', stamp = 1", 4500, "damaged"),
        ("DELETE FROM tables", 1008, "no-table"),
    ],
)
def test_a_lost_table_closes_open_and_new_sockets_with_the_reason(
    database, statement, code, reason
):
    with running(database, COMPARING) as http:
        visitor = watcher(host(http))
        with visitor.listening() as line:
            line.snapshot()
            with connected(database) as connection:
                connection.execute(text(statement))
            closings = [line.receive()]
        with visitor.listening() as line:
            closings.append(line.receive())
    assert [(it["code"], it["reason"]) for it in closings] == [(code, reason)] * 2
