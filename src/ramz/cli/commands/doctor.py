"""`ramz doctor`: check a set-up, and say what to mend."""

from __future__ import annotations

from typing import Annotated

import typer

from ramz.cli.commands.serve import read_settings


def doctor(
    url: Annotated[
        str | None,
        typer.Argument(
            metavar="URL",
            help="The address that players open: by default RAMZ_PUBLIC_URL, or else where "
            "`ramz` listens.",
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL",
            help="The database: by default the one that `ramz` serves. Also RAMZ_DATABASE.",
        ),
    ] = None,
) -> None:
    """Check a server's set-up and say what to mend. It changes nothing, and exits 1 on a fault."""
    from ramz.cli.doctor.examination import examine
    from ramz.cli.doctor.findings import Level

    faults = 0
    for finding in examine(read_settings(database=database), url):
        print(finding, flush=True)
        faults += finding.level is Level.FAULT
    print(f"Faults to mend: {faults}." if faults else "No fault was found.")
    raise typer.Exit(1 if faults else 0)
