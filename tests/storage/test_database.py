import asyncio

import pytest
from sqlalchemy import event

from ramz.storage import Database, UnavailableError, notes, open_engine, tables


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def store(database):
    opened = Database(open_engine(database))
    yield opened
    await opened.close()


pytestmark = pytest.mark.anyio


def row(name, version=0, due_at=None):
    return tables.Row(name, version, "playing", f'"{name} {version}"', due_at, 1.0)


async def test_writes_that_arrive_together_share_a_commit_and_keep_their_results(store):
    commits = []
    event.listen(store.engine, "commit", commits.append)
    added = await asyncio.gather(*(store.write(tables.add, row(str(at // 2))) for at in range(40)))
    assert added == [True, False] * 20
    assert len(commits) == 1
    assert await store.read(tables.load, "19") == row("19")


async def test_a_failed_group_confirms_no_write_and_the_next_one_works(store):
    results = await asyncio.gather(
        store.write(tables.add, row("a")),
        store.write(notes.save, "no such table", 0, 1, "{}"),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [UnavailableError] * 2
    assert await store.read(tables.load, "a") is None
    assert await store.write(tables.add, row("a"))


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
    stored = [await store.write(tables.replace, row("a", version)) for version in (2, 1, 1, 2)]
    assert stored == [False, True, False, True]
    assert await store.read(tables.load, "a", 1) == row("a", 2)
    assert await store.read(tables.load, "a", 2) is None


async def test_the_table_that_has_waited_longest_is_due_first(store):
    for name, due_at in {"late": 20, "never": None, "early": 10, "not yet": 40}.items():
        await store.write(tables.add, row(name, due_at=due_at))
    assert await store.read(tables.due, 30) == ["early", "late"]
