import os

import pytest

from ramz.storage import sqlite


@pytest.fixture(autouse=True)
def _no_settings(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("RAMZ_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(sqlite, "default_path", lambda: tmp_path / "usual" / "ramz.sqlite3")
