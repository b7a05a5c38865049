"""`ramz hide`: keep a name out of the public lists."""

from __future__ import annotations

from typing import Annotated

import typer

from ramz.cli.commands.serve import read_settings
from ramz.cli.terminal import plain


def hide(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="Without it, the hidden ones are listed.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Let the name show again.")] = False,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL",
            help="The database: by default the one that `ramz` serves. Also RAMZ_DATABASE.",
        ),
    ] = None,
) -> None:
    """Keep a name off the leaderboard and the list of open tables. People may be playing."""
    from ramz.api.names import clean_name
    from ramz.storage.opening import beside_servers
    from ramz.storage.queries.people import hidden_names

    if undo and name is None:
        raise typer.BadParameter("say which name is to show again", param_hint="--undo")
    name = None if name is None else clean_name(name)
    with beside_servers(read_settings(database=database).database) as connection:
        if name is None:
            lines = hidden_names.every(connection) or ["No name is hidden."]
        elif not undo:
            hidden_names.hide(connection, name)
            lines = [f"Hidden: {name}"]
        elif hidden_names.show(connection, name):
            lines = [f"No longer hidden: {name}"]
        else:
            raise typer.BadParameter(f"{plain(name)} is not hidden", param_hint="NAME")
    print(*map(plain, lines), sep="\n")
