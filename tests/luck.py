"""Repeatable luck for servers under test: deals, seats, bots, and a lapsed clock's question.

Each test has a seed of its own, and `LUCK=2` gives every test another. A server reads the seed from
a file, since one may serve many tests. Run as a script, this is `ramz` with such luck.
"""

import os
import random
import sys
from functools import cache
from pathlib import Path

from ramz.tables.chance import Chance

LUCKY_RAMZ = (sys.executable, "-P", __file__)
SEED_FILE = "LUCK_FILE"


@cache
def _stream(seed, purpose, _written):
    return random.Random(f"{seed}/{purpose}")


def _chance(purpose):
    """A stream that starts afresh whenever the seed is written."""
    file = Path(os.environ[SEED_FILE])
    return _stream(file.read_text(encoding="utf-8"), purpose, file.stat().st_mtime_ns)


def reseed(seed):
    Path(os.environ[SEED_FILE]).write_text(seed, encoding="utf-8")


def _stream_for(purpose):
    """Table ids and numbers stay truly random, as tokens do."""
    return random.SystemRandom() if purpose in ("ids", "numbers") else _chance(purpose)


LUCK = Chance(_stream_for)


def no_push_service(_endpoint):
    """A server under test posts nowhere, unless its test lets in a stand-in."""


if __name__ == "__main__":
    from ramz.cli import main
    from ramz.server.environment import Environment

    main(environment=Environment(LUCK, push_service=no_push_service))
