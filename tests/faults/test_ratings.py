"""A few players finish many rated games at once, on servers that are killed meanwhile."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import accumulate

import httpx

from ramz.storage.postgres import is_url
from tests.cli.serving import PATIENCE
from tests.faults.fleet import Fleet
from tests.server.clients import Person
from tests.server.people.duels import add_duel, me
from tests.server.service_time import connected

TOKENS = [letter * 32 for letter in "abcdefgh"]
GAMES = 64


def test_no_result_is_lost_or_rated_twice(database, tmp_path, chance, times):
    size, kills = 2 if is_url(database) else 1, times(1, 20)
    # Each round has players of its own, whose 16 or so games all fit in a profile.
    rounds = [[f"{token}{at}" for token in TOKENS] for at in range(kills)]
    pairs = [[(it[at % 8], it[(at + 1 + at // 8 % 7) % 8]) for at in range(GAMES)] for it in rounds]
    with connected(database) as connection:
        duels = [[(add_duel(connection, *pair).id, pair) for pair in it] for it in pairs]

    with Fleet(database, size, tmp_path) as fleet, ThreadPoolExecutor(16) as pool:

        def resign(table, token, at):
            """Whether it was this resignation that ended the game."""
            deadline = time.monotonic() + PATIENCE
            while time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    reply = Person(fleet.http[at % size], table, token).move(0, {"resign": True})
                    if reply.status_code != 503:
                        assert reply.status_code in (200, 409), reply.text
                        return reply.is_success
                at += 1
                time.sleep(0.05)
            raise AssertionError("gave up")

        for tokens, tables in zip(rounds, duels, strict=True):
            # Both players resign at once, each on another server.
            sent = {
                (table, token): pool.submit(resign, table, token, at)
                for table, pair in tables
                for at, token in enumerate(pair)
            }
            list(sent.values())[chance.randrange(GAMES // 4, GAMES)].result(PATIENCE)
            fleet.kill(victim := chance.randrange(size))
            fleet.start(victim)
            lost = Counter(token for (_, token), it in sent.items() if it.result(PATIENCE))
            assert lost.total() == GAMES

            for token in tokens:
                mine, played = me(fleet.http[0], token), {it for it, who in sent if who == token}
                assert sorted(it["table"] for it in mine["results"]) == sorted(played)
                assert mine["rated_games"] == mine["rated"]["won"] + lost[token] == len(played)
                assert mine["rated"]["lost"] == lost[token]
                # Each game started from the rating that the one before it left.
                changes = (it["rating_change"] for it in reversed(mine["results"]))
                curve = [it["rating"] for it in mine["curve"]]
                assert list(accumulate(changes, initial=1500)) == [1500, *curve]
                assert mine["rating"] == curve[-1]
    log = fleet.log.read_text()
    assert "Traceback" not in log, log
    assert "deadlock" not in log, log
