"""`ramz site`: write the game as static files."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ramz.cli.terminal import plain


def site(
    folder: Annotated[
        str,
        typer.Argument(
            metavar="FOLDER", help="A new or empty folder, or one that this command wrote before."
        ),
    ],
    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="A Ramz server to link to for games with other people, otherwise hidden.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where the site will be. Only the picture in a messenger's link preview needs it.",
        ),
    ] = None,
) -> None:
    """Write the game as static files for any file server."""
    from ramz.cli.site.content import site_files, web_address
    from ramz.cli.site.folder import refusal, write_site
    from ramz.server.http.client import STATIC

    # As a `Path` it would be the current folder, and it is more likely an unset variable.
    if not folder:
        raise refusal("the folder's name is empty", "نام پوشه خالی است")
    files = site_files(
        STATIC,
        server=web_address("--server", server),
        public_url=web_address("--public-url", public_url),
    )
    write_site(Path(folder), files)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote the site to {plain(folder)}: {len(files)} files, {megabytes:.1f} MB.")
    print(
        "Serve it over HTTPS. On plain HTTP a browser keeps it for offline play only on localhost."
    )
