"""`ramz backup`: keep a copy of the games."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from ramz.cli.commands.serve import read_settings
from ramz.cli.terminal import plain
from ramz.text import RamzError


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
    name_damage(str(file.absolute()))


def name_damage(database: str) -> None:
    """It is no failure: all that there is has been saved, and a script should go on."""
    from ramz.server.ops.damage import find_damage

    try:
        found = find_damage(database)
    except RamzError as error:
        print(f"Not checked for damage: {plain(str(error))}", file=sys.stderr)
        return
    if found:
        print(f"The database has damaged values ({len(found):,}), in:", file=sys.stderr)
        for damage in found:
            print(f"  {damage}", file=sys.stderr)
        print("Keep your older backups, which may hold these rows whole.", file=sys.stderr)
