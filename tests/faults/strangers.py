"""Scripted strangers, who queue again and again. Whoever starts a game resigns it at once.

Only the starter ends a game, so one that a lost pairing left behind is still running at the end.
"""

from collections import Counter

from ramz.server.tokens import new_token
from tests.server.clients import bearing, eventually


class Strangers:
    def __init__(self, send, chance, count=5):
        """`send` repeats a request, on any of the servers, until it has succeeded."""
        self._send, self._chance = send, chance
        self._tokens = {str(number): new_token() for number in range(count)}
        # Each table's names, the starter's first.
        self._tables = {}

    def play(self, ending):
        """They ask in any order, and now and then one cancels."""
        for name in self._tokens:
            self._ask(name, "POST")
        while not ending.wait(0.15):
            name = self._chance.choice(list(self._tokens))
            self._ask(name, "DELETE" if self._chance.random() < 0.15 else "POST")

    def audit(self):
        # A request that timed out may still arrive, and queue someone who has left.
        eventually(self._differences, lambda found: not found)
        assert self._tables, "nobody was paired"
        for name in self._tokens:
            tables = [table for table, names in self._tables.items() if name in names]
            changes = [self._call(name, "GET", f"tables/{it}/rating")["change"] for it in tables]
            # Each change is rounded.
            gained = self._call(name, "GET", "me")["rating"] - 1500
            assert abs(gained - sum(changes)) <= (len(changes) + 1) / 2
        return len(self._tables)

    def _differences(self):
        """End the games that the queue knows of. Then all must be over, and each rated once."""
        for name in self._tokens:
            self._ask(name, "DELETE")
        played = Counter(name for names in self._tables.values() for name in names)
        found = []
        for name in self._tokens:
            running = self._call(name, "GET", "games")["running"]
            rated = self._call(name, "GET", "me")["rated_games"]
            if running or rated != played[name]:
                found.append((name, running, rated, played[name]))
        return found

    def _ask(self, name, method):
        body = {"name": name} if method == "POST" else None
        if not (table := self._call(name, method, "queue", body)["table"]):
            return
        if table not in self._tables:
            players = self._call(name, "GET", f"tables/{table}/snapshot")["players"]
            self._tables[table] = [it["name"] for it in sorted(players, key=lambda it: it["seat"])]
            running = self._call(name, "GET", "games")["running"]
            assert len(running) <= 1, "someone was paired twice"
        starter, other = self._tables[table]
        assert starter != other
        assert name in (starter, other)
        if name == starter:
            self._call(
                name, "POST", f"tables/{table}/moves", {"number": 0, "move": {"resign": True}}
            )

    def _call(self, name, method, route, body=None):
        headers = bearing(self._tokens[name])
        return self._send(self._chance, method, f"/api/{route}", json=body, headers=headers).json()
