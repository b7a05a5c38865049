"""`ramz copy`: move to PostgreSQL, or restore a backup."""

from __future__ import annotations

from typing import Annotated

import typer

from ramz.cli.commands.backup import name_damage


def copy(
    source: Annotated[
        str,
        typer.Argument(metavar="SOURCE", help="A SQLite file: a stopped server's, or a backup."),
    ],
    target: Annotated[
        str,
        typer.Argument(metavar="TARGET", help="An empty database's postgresql:// URL, or a path."),
    ],
) -> None:
    """Copy a SQLite database into PostgreSQL, or restore a backup."""
    from ramz.storage import copying

    counts = copying.copy(source, target)
    kinds = ", ".join(
        f"{name}: {counts[name]:,}" for name in ("tables", "seats", "notes", "reviews")
    )
    print(f"Copied. {kinds.capitalize()}.")
    name_damage(source)
