"""`ramz serve`: open the game to browsers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from ramz.cli.announce import announce, open_browser
from ramz.cli.listener import listen
from ramz.text import RamzError, isolate

if TYPE_CHECKING:
    from ramz.server.settings import Settings


def serve(
    context: typer.Context,
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="Where to listen: 127.0.0.1 by default, or 0.0.0.0 to let in friends on your "
            "network. Also RAMZ_HOST.",
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            metavar="NUMBER", help="The port: 8421 by default, 0 for any free one. Also RAMZ_PORT."
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL",
            help="Where games are kept: a SQLite file, by default in your data folder, or a "
            "postgresql:// URL. Also RAMZ_DATABASE.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="The address that invite links lead to. Also RAMZ_PUBLIC_URL."
        ),
    ] = None,
    trusted_proxies: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES",
            help="The addresses or networks, with commas, of reverse proxies whose forwarded "
            "headers are believed. Also RAMZ_TRUSTED_PROXIES.",
        ),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            metavar="NUMBER", help="Serve Prometheus metrics on this port. Also RAMZ_METRICS_PORT."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Don't open the browser. Also RAMZ_NO_BROWSER.")
    ] = False,
) -> None:
    """Serve the game and open it in the browser."""
    settings = read_settings(
        host=host,
        port=port,
        database=database,
        public_url=public_url,
        trusted_proxies=trusted_proxies,
        metrics_port=metrics_port,
        no_browser=no_browser or None,
    )
    with listen(settings.host, settings.port) as listener:
        from ramz.server import run

        address, bound_port = listener.getsockname()[:2]

        def on_ready() -> None:
            url = announce(address, bound_port, settings.public_url)
            if not settings.no_browser:
                open_browser(url)

        run.serve(settings.model_copy(update={"port": bound_port}), listener, on_ready, context.obj)


def read_settings(**flags: Any) -> Settings:
    """The settings from the flags that were given, then the RAMZ_ variables, then the defaults."""
    from pydantic import ValidationError

    from ramz.server.settings import Settings

    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        # The value is left out, because a database URL may hold a password.
        fault = error.errors()[0]
        name = str(fault["loc"][0]) if fault["loc"] else "…"
        source = f"--{name.replace('_', '-')}" if name in given else f"RAMZ_{name.upper()}"
        reason = fault["msg"].removeprefix("Value error, ")
        raise RamzError(
            "bad-setting",
            f"{source} is not valid: {reason[:1].lower()}{reason[1:]}",
            f"مقدار {isolate(source)} درست نیست",
        ) from None
