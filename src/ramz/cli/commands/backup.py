"""`ramz backup`: keep a copy of the games."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ramz.cli.commands.serve import read_settings
from ramz.cli.terminal import plain


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    database: Annotated[
        str | None,
        typer.Option(
            metavar="PATH",
            help="The SQLite file: by default the one that `ramz` serves. Also RAMZ_DATABASE.",
        ),
    ] = None,
) -> None:
    """Back up a SQLite database, even while it is being played on."""
    from ramz.storage import copying

    count = copying.back_up(read_settings(database=database).database, file)
    print(f"Backed up to {plain(str(file))}. Tables: {count:,}.")
