"""The ASGI application."""

from __future__ import annotations

from typing import Any

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

import ramz
from ramz.server.environment import Environment
from ramz.server.http import pages, routes
from ramz.server.http.bodies import NumberedMove
from ramz.server.http.compression import Compression
from ramz.server.http.exchange import explain_errors
from ramz.server.http.guard import Guard
from ramz.server.services import Services
from ramz.server.settings import Settings


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        bearer = {"type": "http", "scheme": "bearer"}
        description["components"]["securitySchemes"] = {"token": bearer}
        # The route for moves reads its own body, so FastAPI doesn't know of it.
        move = NumberedMove.model_json_schema(ref_template="#/components/schemas/{model}")
        del move["$defs"]
        description["components"]["schemas"]["NumberedMove"] = move
        return description


def describe_app() -> FastAPI:
    """The routes, with no database behind them."""
    app = _Api(
        title="Ramz",
        version=ramz.__version__,
        # FastAPI's own documentation pages load scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Where OpenTelemetry is set up, FastAPI would send it paths and the texts of errors.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        lifespan=lambda app: app.state.services.running(),
    )
    # One flat list. With `include_router`, each request would be matched twice.
    for module in (*routes.MODULES, pages):
        app.router.routes.extend(module.router.routes)
    app.add_middleware(Compression)
    app.add_middleware(Guard)
    explain_errors(app)
    app.state.static = pages.STATIC
    return app


def create_app(settings: Settings, environment: Environment | None = None) -> FastAPI:
    app = describe_app()
    app.state.services = Services(settings, environment or Environment())
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=_spellings(settings))
    return app


def _spellings(settings: Settings) -> list[str]:
    """A server on `::` sees an IPv4 proxy under an IPv6 address."""
    networks = settings.trusted_proxies
    mapped = [f"::ffff:{it[0]}/{96 + it.prefixlen}" for it in networks if it.version == 4]
    return [*map(str, networks), *mapped]
