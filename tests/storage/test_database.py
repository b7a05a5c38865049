import asyncio
import threading

import pytest
from sqlalchemy import event

from ramz.storage import Database, UnavailableError
from ramz.storage.queries import notes, tables


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def store(database):
    opened = Database(database)
    yield opened
    await opened.close()


pytestmark = pytest.mark.anyio


def row(name, version=0, due_at=None):
    return tables.Row(name, version, "playing", f'"{name} {version}"', due_at, 1.0, stamp=version)


def replace(store, name, version):
    return store.write_one(tables.replace, tables.Change(row(name, version), version - 1))


async def test_writes_that_arrive_together_share_a_commit_and_keep_their_results(store):
    commits = []
    event.listen(store.engine, "commit", commits.append)
    added = await asyncio.gather(*(store.write(tables.add, row(str(at // 2))) for at in range(40)))
    assert added == [True, False] * 20
    assert len(commits) == 1
    assert await store.read(tables.load, "19") == row("19")


async def test_a_write_that_cannot_be_stored_fails_alone(store):
    def faulty(connection):
        tables.add(connection, row("half"))
        raise KeyError

    results = await asyncio.gather(
        store.write(tables.add, row("a")),
        store.write(notes.save, "no such table", 0, 1, "{}"),
        store.write(faulty),
        store.write(tables.add, row("b")),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [bool, UnavailableError, KeyError, bool]
    assert await store.read(tables.stamps, ["a", "half", "b"]) == {"a": 0, "b": 0}


async def test_when_the_database_falls_far_behind_a_write_is_refused_at_once(database):
    store = Database(database, most_writes=2)
    writes = (store.write(tables.add, row(name)) for name in "abc")
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(result) for result in results] == [bool, bool, UnavailableError]
    await store.close()


async def test_a_caller_who_leaves_does_not_harm_the_group(store):
    leaves, stays = (asyncio.create_task(store.write(tables.add, row(name))) for name in "ab")
    await asyncio.sleep(0)
    leaves.cancel()
    assert await stays


async def test_closing_finishes_the_waiting_writes(store):
    writing = asyncio.create_task(store.write(tables.add, row("a")))
    await asyncio.sleep(0)
    await store.close()
    assert await writing


async def test_only_the_next_version_replaces_a_table(store):
    await store.write(tables.add, row("a"))
    too_soon, rival = row("a", 2), row("a", 1)._replace(stamp=99)
    changes = [(too_soon, 0), (row("a", 1), 0), (rival, 0), (row("a", 2), 1)]
    stored = [await store.write_one(tables.replace, tables.Change(*it)) for it in changes]
    assert stored == [False, True, False, True]
    assert await store.read(tables.load, "a") == row("a", 2)


async def test_a_change_made_from_another_state_of_the_same_version_is_not_stored(store):
    await store.write(tables.add, row("a")._replace(stamp=99))
    assert not await replace(store, "a", 1)


async def test_the_table_that_has_waited_longest_is_due_first(store):
    for name, due_at in {"late": 20, "never": None, "early": 10, "not yet": 40}.items():
        await store.write(tables.add, row(name, due_at=due_at))
    assert await store.read(tables.due, 30, 10) == ["early", "late"]


async def test_each_change_of_a_large_group_gets_its_own_answer(store):
    names = [f"table {at}" for at in range(150)]
    await asyncio.gather(*(store.write(tables.add, row(name)) for name in names))
    changes = [(name, 1 + at % 2) for at, name in enumerate(names)] + [(names[0], 1), ("none", 1)]
    stored = await asyncio.gather(*(replace(store, *change) for change in changes))
    assert stored == [True, False] * 75 + [False, False]
    assert await store.read(tables.stamps, names) == {
        name: 1 - at % 2 for at, name in enumerate(names)
    }


async def test_connections_that_were_cut_while_idle_cost_no_request(shared_database, postgres):
    store = Database(shared_database)
    await store.write(tables.add, row("a"))
    assert postgres.hang_up(shared_database)
    assert await replace(store, "a", 1)
    assert postgres.hang_up(shared_database)
    assert await store.read(tables.load, "a") == row("a", 1)
    await store.close()


async def test_of_two_groups_that_deadlock_neither_loses_a_write(shared_database):
    stores, both_hold_one = [Database(shared_database) for _ in range(2)], threading.Barrier(2)
    for name in "ab":
        await stores[0].write(tables.add, row(name))

    def save(connection, table, revision, waits):
        notes.save(connection, table, 0, revision, "{}")
        if waits:
            waits.pop().wait(60)

    await asyncio.gather(
        stores[0].write(save, "a", 1, [both_hold_one]),
        stores[0].write(save, "b", 2, []),
        stores[1].write(save, "b", 1, [both_hold_one]),
        stores[1].write(save, "a", 2, []),
    )
    assert [await stores[0].read(notes.load, name, 0) for name in "ab"] == [(2, "{}")] * 2
    for store in stores:
        await store.close()


async def test_reads_that_have_queued_too_long_are_refused_untried(database):
    store = Database(database, read_patience=-1)
    with pytest.raises(UnavailableError):
        await store.read(lambda connection: pytest.fail("it was tried"))
    await store.close()
