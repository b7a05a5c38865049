import os

import pytest

from tests.server.clients import QUICK, running


@pytest.fixture(autouse=True)
def _no_outside_settings(monkeypatch):
    for name in [name for name in os.environ if name.startswith("RAMZ_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def http(database):
    """A client of a fresh server, whose bots don't pause."""
    with running(database) as client:
        yield client


@pytest.fixture
def quick(database):
    """Like `http`, with a quick heartbeat."""
    with running(database, QUICK) as client:
        yield client
