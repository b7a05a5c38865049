"""Time to the first page and idle memory of `ramz`, beside a bare FastAPI app on uvicorn.

Run from the project's root, on Linux or macOS: python -m benchmarks.startup
"""

from __future__ import annotations

import os
import platform
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROUNDS = 5
IDLE_SECONDS = 2
PATIENCE_SECONDS = 30
TARGET_SECONDS = 2
TARGET_MEGABYTES = 150

BARE = """
import sys, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/")(lambda: "hello")
uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning")
"""
RAMZ = ["-m", "ramz", "--no-browser", "--host", "127.0.0.1", "--database", "games.db", "--port"]
# Each takes the port as its last argument.
SERVERS = {"bare FastAPI": ["-c", BARE], "ramz": RAMZ}


class Start(NamedTuple):
    seconds: float
    megabytes: float


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for_page(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        with suppress(ConnectionError), closing(connection):
            connection.request("GET", "/")
            response = connection.getresponse()
            body = response.read()
            if response.status != 200:
                sys.exit(f"The first page got {response.status}: {body.decode()}")
            return
        time.sleep(0.005)
    sys.exit("The server served no page.")


def tree_megabytes(root: int) -> float:
    """The resident memory of a process and all its descendants."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    processes = [[int(word) for word in line.split()] for line in listing.splitlines()]

    def kibibytes(top: int) -> int:
        own = sum(size for pid, _, size in processes if pid == top)
        return own + sum(kibibytes(pid) for pid, parent, _ in processes if parent == top)

    return kibibytes(root) * 1024 / 1e6


def start(arguments: list[str]) -> Start:
    """One start in an empty folder, so that Ramz also has to make its database."""
    port = free_port()
    command = [sys.executable, *arguments, str(port)]
    variables = {name: value for name, value in os.environ.items() if not name.startswith("RAMZ_")}
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        with subprocess.Popen(
            command, cwd=folder, env=variables, stdout=subprocess.DEVNULL
        ) as process:
            try:
                wait_for_page(process, port)
                seconds = time.perf_counter() - began
                time.sleep(IDLE_SECONDS)
                return Start(seconds, tree_megabytes(process.pid))
            finally:
                process.kill()


def main() -> None:
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, ", end="")
    print(f"load {os.getloadavg()[0]:.1f}, {ROUNDS} starts each, in turns")
    starts: dict[str, list[Start]] = {name: [] for name in SERVERS}
    for _ in range(ROUNDS):
        for name, arguments in SERVERS.items():
            starts[name].append(start(arguments))
    print(f"{'':14}{'median s':>10}{'slowest s':>11}{'most idle MB':>14}")
    for name, runs in starts.items():
        seconds, megabytes = zip(*runs, strict=True)
        print(f"{name:14}{median(seconds):10.2f}{max(seconds):11.2f}{max(megabytes):14.0f}")
    print(f"{'target':14}{TARGET_SECONDS:10.2f}{TARGET_SECONDS:11.2f}{TARGET_MEGABYTES:14.0f}")


if __name__ == "__main__":
    main()
