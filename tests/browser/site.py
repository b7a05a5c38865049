"""A real `ramz` on loopback, which a test can kill and start again at the same address."""

import json
import sqlite3
import time
from contextlib import ExitStack, closing

from ramz import Game
from tests.cli.serving import RAMZ, serving


class Site:
    def __init__(self, folder, command=RAMZ, **settings):
        self.folder, self.command = folder, command
        self.database = folder / "ramz.sqlite3"
        self.settings = {"RAMZ_BOT_PAUSE": 0.05, "RAMZ_RATE_LIMITS": "off"} | settings
        self.port = 0
        self._running = ExitStack()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [*self.command, "--no-browser", "--port", self.port, "--database", self.database]
        served = self._running.enter_context(serving(command, self.folder, **self.settings))
        self.port, self.http = served.port, served.http
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self._running.close()

    def pass_time(self, seconds):
        """Move the service's clock on, and wait for two heartbeats, so the server has noticed."""
        with closing(sqlite3.connect(self.database, isolation_level=None)) as database:
            database.execute("UPDATE service SET downtime = downtime - ?", [seconds])
            beats = set()
            while len(beats) < 3:
                beats.add(database.execute("SELECT seen_at FROM service").fetchone())
                time.sleep(0.05)

    def game(self, table):
        """The stored game with its secrets, so that a test can be right or wrong on purpose."""
        with closing(sqlite3.connect(self.database)) as database:
            [state] = database.execute("SELECT state FROM tables WHERE id = ?", [table]).fetchone()
        return Game.from_record(json.loads(state)["game"])
