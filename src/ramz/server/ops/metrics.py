"""Prometheus metrics, on a port of their own. Unless they are asked for, this is not imported."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    ProcessCollector,
    start_http_server,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ramz.server.services import Services

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metered:
    """Wraps the application, to count and time its requests."""

    def __init__(self, app: ASGIApp, server: Services) -> None:
        self._app = app
        self._registry = registry = CollectorRegistry()
        self._requests = Counter(
            "ramz_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "ramz_request_seconds", "Time to reply.", ["route"], buckets=_BUCKETS, registry=registry
        )
        ProcessCollector(registry=registry)
        registry.register(_State(server))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began = time.monotonic()

        async def send_counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Never the path: it holds a table's id, which lets anyone in.
                route = getattr(scope.get("endpoint"), "__name__", "none")
                self._requests.labels(route, message["status"]).inc()
                self._seconds.labels(route).observe(time.monotonic() - began)
            await send(message)

        return await self._app(scope, receive, send_counted)

    @contextmanager
    def published(self, host: str, port: int) -> Iterator[None]:
        page, _ = start_http_server(port, host, self._registry)
        try:
            yield
        finally:
            page.shutdown()
            page.server_close()


class _State(Collector):
    def __init__(self, server: Services) -> None:
        self._server = server
        self._moves = 0
        server.store.move_made.listen(self._count_move)

    def _count_move(self, _table: object) -> None:
        self._moves += 1

    def collect(self) -> Iterator[Metric]:
        server, database = self._server, self._server.database
        for name, meaning, value in (
            ("moves", "Moves that this server has stored.", self._moves),
            ("searches_skipped", "Moves that `hard` made for `expert`.", server.searchers.given_up),
            ("commits", "Commits, each of one or more writes.", database.commits),
            ("database_failures", "Reads and writes that failed.", database.failures),
        ):
            yield CounterMetricFamily(f"ramz_{name}", meaning, value)
        for name, meaning, value in (
            ("database_up", "1 while the database takes writes.", server.heartbeat.steady),
            ("servers", "Living servers on this database.", server.heartbeat.servers),
            ("sockets", "Open WebSockets.", server.sockets),
            ("tables", "Tables in memory.", len(server.cache.tables)),
            ("thread_jobs", "Simpler bots' moves and full help.", server.threads.jobs),
            ("search_jobs", "Searches that run or wait.", server.searchers.jobs),
            (
                "coach_jobs",
                "Solver jobs that run or wait.",
                server.coaches.jobs + server.reviewers.jobs,
            ),
        ):
            yield GaugeMetricFamily(f"ramz_{name}", meaning, value)
