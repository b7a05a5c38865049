from contextlib import ExitStack

import pytest

from tests.server.clients import (
    running,
)
from tests.server.people.identity.calls import TIMINGS


@pytest.fixture
def servers(database):
    """Two servers on PostgreSQL. With SQLite, both are the same one."""
    with ExitStack() as stack:
        one = stack.enter_context(running(database, TIMINGS))
        shared = one.app.state.services.database.shared
        yield one, stack.enter_context(running(database, TIMINGS)) if shared else one


@pytest.fixture
def alone(tmp_path):
    with running(str(tmp_path / "games.sqlite3")) as http:
        yield http
