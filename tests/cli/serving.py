"""Running the real `ramz` command on loopback, for the command's and the package's tests."""

import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

import httpx

RAMZ = (sys.executable, "-m", "ramz")
PATIENCE = 45


class Served(NamedTuple):
    process: subprocess.Popen
    port: int
    http: httpx.Client
    log: Path

    def errors(self):
        return self.log.read_text(encoding="utf-8")


def environment(**variables):
    """This process's environment without any setting of Ramz, plus the variables given."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("RAMZ_")}
    return kept | {name: str(value) for name, value in variables.items()}


@contextmanager
def serving(command, cwd, **variables):
    """Start a server and wait for its announcement. It is killed afterwards."""
    with (
        # Not a pipe, which would fill up unread and stop the server.
        NamedTemporaryFile() as stderr,
        subprocess.Popen(
            [str(word) for word in command],
            cwd=cwd,
            env=environment(**variables),
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
        ) as process,
    ):
        log = Path(stderr.name)
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            line = process.stdout.readline()
            found = re.fullmatch(r"Ramz is at (http://127\.0\.0\.1:(\d+))\n", line)
            assert found, line
            watchdog.cancel()
            with httpx.Client(base_url=found[1], trust_env=False, timeout=PATIENCE) as http:
                yield Served(process, int(found[2]), http, log)
        finally:
            watchdog.cancel()
            process.kill()
            # Pytest shows this beside a failure.
            sys.stderr.write(log.read_text(encoding="utf-8", errors="replace"))
