"""A real PgBouncer on loopback, in front of the tests' PostgreSQL."""

import os
import subprocess
import time
from contextlib import contextmanager

import psycopg

from scripts.bootstrap import find_program
from tests.postgres import PATIENCE, free_port, name_of

_CONFIG = """[databases]
* = host=127.0.0.1 port={postgres}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = {mode}
default_pool_size = {size}
server_round_robin = 1
"""


@contextmanager
def pooled(postgres, url, mode="transaction", size=3):
    """The URL of the same database through a pooler."""
    program, port = find_program("pgbouncer"), free_port()
    assert program, "PgBouncer is not installed; scripts/test says how to get it"
    folder = postgres.folder
    config = _CONFIG.format(postgres=postgres.port, port=port, mode=mode, size=size)
    (folder / "pooler.ini").write_text(config)
    (folder / "users.txt").write_text('"ramz" ""\n')
    # It refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with (folder / "pooler.log").open("w") as log:
        process = subprocess.Popen([program, "pooler.ini"], cwd=folder, stderr=log, user=user)
    through = f"postgresql://ramz@127.0.0.1:{port}/{name_of(url)}"
    try:
        deadline = time.monotonic() + PATIENCE
        while not _answers(through):
            waiting = process.poll() is None and time.monotonic() < deadline
            assert waiting, (folder / "pooler.log").read_text()
            time.sleep(0.02)
        yield through
    finally:
        process.kill()
        process.wait(PATIENCE)


def _answers(url):
    try:
        psycopg.connect(url).close()
    except psycopg.OperationalError:
        return False
    return True
