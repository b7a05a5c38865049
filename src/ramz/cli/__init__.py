"""The `ramz` command, made of the modules in `commands`."""

from __future__ import annotations

import pkgutil
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from ramz import __version__
from ramz.cli import commands
from ramz.cli.terminal import complain, tolerate_any_encoding
from ramz.text import RamzError

if TYPE_CHECKING:
    from ramz.server.environment import Environment

BAD_INPUT = 2
_OWN_OPTIONS = ("--help", "-h", "--version")

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _name in [module.name for module in pkgutil.iter_modules(commands.__path__)]:
    app.command()(pkgutil.resolve_name(f"{commands.__name__}.{_name}:{_name}"))


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"ramz {__version__}")
        raise typer.Exit


@app.callback()
def _ramz(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Ramz, a deduction game for two to four players. With no command, it serves the game."""


def main(
    arguments: Sequence[str] | None = None, environment: Environment | None = None
) -> NoReturn:
    """Run a command and exit. Bad input exits 2 with one line on standard error.

    `environment` gives a server other chance or timings than the usual.
    """
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in _OWN_OPTIONS):
        words.insert(0, "serve")
    elif words[0] == "help":
        words = [*words[1:2], "--help"]
    tolerate_any_encoding()
    try:
        status = typer.main.get_command(app).main(
            words, "ramz", standalone_mode=False, obj=environment
        )
    except RamzError as error:
        complain(str(error))
        status = BAD_INPUT
    except typer.TyperException as error:
        complain(error.format_message())
        status = BAD_INPUT
    except typer.Abort:
        status = 1
    sys.exit(status or 0)
