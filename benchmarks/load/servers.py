"""The processes under load."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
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
    return _running(["-c", ECHO])


@contextmanager
def ramz(database: str, metrics: bool = False) -> Iterator[Server]:
    port = free_port() if metrics else None
    flags = ["--no-browser", "--host", "127.0.0.1", "--database", database]
    flags += ["--metrics-port", str(port)] if metrics else []
    with _running(["-m", "ramz", *flags, "--port"]) as server:
        yield server._replace(metrics_port=port)


@contextmanager
def _running(arguments: list[str]) -> Iterator[Server]:
    variables = {name: value for name, value in os.environ.items() if not name.startswith("RAMZ_")}
    port, began = free_port(), time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *arguments, str(port)],
        env=variables | {"RAMZ_RATE_LIMITS": "off"},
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
