import pytest


@pytest.fixture(scope="session")
def postgres():
    """This worker's PostgreSQL, started for the first test that needs it."""
    from tests.postgres import Postgres

    with Postgres() as server:
        yield server


@pytest.fixture
def shared_database(postgres):
    """The URL of a fresh PostgreSQL database."""
    url = postgres.create()
    yield url
    postgres.drop(url)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """Where a fresh database is, spelled as `--database` takes it."""
    if request.param == "sqlite":
        return str(tmp_path / "games.sqlite3")
    return request.getfixturevalue("shared_database")
