import os

import pytest

from tests import luck


@pytest.fixture(scope="session", autouse=True)
def _seed_file(tmp_path_factory):
    os.environ[luck.SEED_FILE] = str(tmp_path_factory.mktemp("luck") / "seed")
    luck.reseed("")


@pytest.fixture(autouse=True)
def _own_seed(request):
    luck.reseed(f"{os.environ.get('LUCK', '1')}/{request.node.nodeid}")


@pytest.fixture
def reports(caplog):
    """Gives what the log has named as damaged, in a process that has reported nothing before."""
    from ramz.storage import damage

    damage.report.cache_clear()
    return lambda: [it.args[0] for it in caplog.records if it.name == damage.log.name]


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
