import os

import pytest

from tests.luck import load_dice
from tests.server.clients import running


@pytest.fixture(autouse=True)
def _no_outside_settings(monkeypatch):
    for name in [name for name in os.environ if name.startswith("RAMZ_")]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _repeatable_luck(monkeypatch):
    load_dice(monkeypatch.setattr)


@pytest.fixture
def http(database):
    """A client of a fresh server, whose bots don't pause."""
    with running(database) as client:
        yield client


@pytest.fixture
def quick(database, monkeypatch):
    """Like `http`, with a quick heartbeat."""
    monkeypatch.setattr("ramz.server.services._UPKEEP_SECONDS", 0.02)
    with running(database) as client:
        yield client
