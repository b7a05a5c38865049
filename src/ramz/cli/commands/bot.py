"""`ramz bot`: seat a bot at a table with people."""

from __future__ import annotations

import signal
from typing import Annotated

import typer

from ramz.cli.terminal import plain


def bot(
    which: Annotated[
        str, typer.Argument(metavar="BOT", help="A level, or a bot of your own as module:factory.")
    ],
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invite link.")],
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What the table calls it.")
    ] = None,
    think: Annotated[
        int, typer.Option(metavar="SECONDS", min=1, help="The longest that a move may take.")
    ] = 60,
    linger: Annotated[
        int, typer.Option(metavar="SECONDS", min=0, help="How long to wait for a rematch.")
    ] = 600,
) -> None:
    """Seat a bot at a table, for a game and its rematches. Run it again to take the seat back."""
    from ramz.api.names import MAX_GRAPHEMES, clean_name
    from ramz.cli.guest.invite import Invite, token_for
    from ramz.cli.guest.line import Line
    from ramz.cli.guest.thinker import Thinker
    from ramz.cli.guest.visit import Visit
    from ramz.cli.own_bots import bot_name

    which = bot_name(which)
    invite = Invite.parse(link)
    if name is None:
        name = (which.partition(":")[2] or which.title())[:MAX_GRAPHEMES]
    name = clean_name(name)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        thinker = Thinker(which, think)
        with Line(invite.server, token_for(invite.server, which, name), _say) as line:
            Visit(line, invite.table, name, thinker, linger, _say).run()
    except KeyboardInterrupt:
        _say("Stopped.")


def _say(news: str) -> None:
    print(plain(news), flush=True)
