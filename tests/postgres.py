"""A real PostgreSQL for tests and benchmarks: in a temporary folder, on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

from scripts.bootstrap import find_program

PATIENCE = 90


def free_port():
    """One below the range from which the system lends ports, so it stays free over a restart."""
    for port in _PORTS:
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port
    raise AssertionError("no free port")


_PORTS = iter(range(10_000 + os.getpid() % 200 * 100, 32_000))


class Postgres:
    """Without `durable` it never syncs, which a crash of its processes alone can't tell."""

    def __init__(self, durable=False):
        initdb = find_program("initdb")
        assert initdb, "PostgreSQL is not installed; scripts/test says how to get it"
        self.programs = initdb.resolve().parent
        self.durable = durable
        self.port = free_port()
        self.process = None
        self._names = (f"ramz{number}" for number in itertools.count())

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="ramz-postgres-"))
        self._how = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self._how["user"] = "nobody"
        options = ["-D", "data", "-U", "ramz", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        try:
            made = subprocess.run(
                [self.programs / "initdb", *options], capture_output=True, text=True, **self._how
            )
            assert made.returncode == 0, made.stderr
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        options += [] if self.durable else ["-F"]
        with (self.folder / "log").open("a") as log:
            command = [self.programs / "postgres", *options]
            self.process = subprocess.Popen(command, stderr=log, **self._how)
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                waiting = self.process.poll() is None and time.monotonic() < deadline
                assert waiting, (self.folder / "log").read_text()
                time.sleep(0.05)

    def stop(self, how=signal.SIGINT):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(PATIENCE)

    def crash(self):
        """Stop without a checkpoint, so that the next start has to recover."""
        self.stop(signal.SIGQUIT)

    def url(self, name):
        return f"postgresql://ramz@127.0.0.1:{self.port}/{name}"

    def execute(self, statement, parameters=None):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement, parameters)
            return cursor.fetchall() if cursor.description else None

    def create(self, options=""):
        """A new, empty database's URL."""
        name = next(self._names)
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def drop(self, url):
        self.execute(f"DROP DATABASE {name_of(url)} WITH (FORCE)")

    def hang_up(self, url, query="%"):
        """End a database's connections whose last statement is like that. Returns how many."""
        statement = (
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = %s AND query LIKE %s"
        )
        return len(self.execute(statement, [name_of(url), query]))

    def refuse_writes(self, url, refuse=True):
        self.execute(f"ALTER DATABASE {name_of(url)} SET default_transaction_read_only = {refuse}")
        self.hang_up(url)


def name_of(url):
    return url.rpartition("/")[2]
