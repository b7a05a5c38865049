import pytest


@pytest.fixture(params=["sqlite"])
def database(tmp_path):
    """Where a fresh database is, spelled as `--database` takes it."""
    return str(tmp_path / "games.sqlite3")
