"""The processes under load."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

from benchmarks.startup import PATIENCE_SECONDS, free_port, wait_for_page

# Given the same uvicorn as Ramz, and nothing to do but parse a move and send it back.
ECHO = """
import sys, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/")(lambda: "hello")
@app.post("/echo")
async def echo(body: dict) -> dict:
    return body
uvicorn.run(app, port=int(sys.argv[1]), log_level="warning", access_log=False,
            proxy_headers=False, server_header=False)
"""


class Checkout(NamedTuple):
    """A copy of Ramz, and the Python that it is installed in."""

    folder: Path
    python: Path

    @classmethod
    def at(cls, folder: str) -> Checkout:
        python = Path(folder, ".venv", "bin", "python").absolute()
        if not python.exists():
            raise ArgumentTypeError(f"{python} is missing; set that checkout up first")
        return cls(Path(folder), python)

    def fill(self, database: str, games: int) -> None:
        """Store finished games with its own code, since its schema may be another."""
        code = f"from benchmarks.load import archive; archive.fill({database!r}, {games})"
        subprocess.run([self.python, "-c", code], cwd=self.folder, check=True)


THIS = Checkout(Path(__file__).parents[2], Path(sys.executable))


class Server(NamedTuple):
    process: psutil.Process
    port: int
    start_seconds: float
    metrics_port: int | None = None

    def cpu(self) -> float:
        """User and system seconds of all its threads. The bots' workers are not counted."""
        times = self.process.cpu_times()
        return times.user + times.system

    def metric(self, name: str) -> float:
        page = httpx.get(f"http://127.0.0.1:{self.metrics_port}", trust_env=False).text
        return next(float(it.split()[1]) for it in page.splitlines() if it.startswith(f"{name} "))


def echo() -> AbstractContextManager[Server]:
    return _running(THIS.python, ["-c", ECHO])


@contextmanager
def ramz(
    checkout: Checkout, database: str, metrics: bool = False, limits: bool = False
) -> Iterator[Server]:
    port = free_port() if metrics else None
    flags = ["--no-browser", "--host", "127.0.0.1", "--database", database]
    flags += ["--metrics-port", str(port)] if metrics else []
    with _running(checkout.python, ["-m", "ramz", *flags, "--port"], limits) as server:
        yield server._replace(metrics_port=port)


@contextmanager
def _running(python: Path, arguments: list[str], limits: bool = False) -> Iterator[Server]:
    variables = {name: value for name, value in os.environ.items() if not name.startswith("RAMZ_")}
    port, began = free_port(), time.perf_counter()
    with subprocess.Popen(
        [python, *arguments, str(port)],
        env=variables | {"RAMZ_RATE_LIMITS": "on" if limits else "off"},
        stdout=subprocess.DEVNULL,
    ) as process:
        try:
            wait_for_page(process, port)
            yield Server(psutil.Process(process.pid), port, time.perf_counter() - began)
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE_SECONDS)
            finally:
                process.kill()
