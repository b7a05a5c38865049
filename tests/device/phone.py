"""A host for `ramz.device`, as the browser's worker is one."""

import json
from itertools import count

from ramz import Game, bots
from ramz.device import run
from ramz.tables.chance import Chance


class Refused(Exception):  # noqa: N818
    def __init__(self, code, kind, message, ok):
        super().__init__(code)
        self.code, self.kind, self.message = code, kind, message


class Phone:
    def __init__(self, seed=1):
        self.chance, self.time = Chance.seeded(seed), 1_774_000_000.0
        self.rows = {"tables": {}, "notes": {}, "reviews": {}}
        self.shown, self.woken, self.waits, self.logged = {}, [], [], []
        self.file, self._stamps = b"", count()

    def steps(self, operation, language="en", **arguments):
        """Yields each request before it is answered, so that a test can get in between."""
        running = run(operation, json.dumps(arguments), language, self.chance, lambda: self.time)
        reply = None
        try:
            while True:
                request = json.loads(running.send(reply))
                yield request
                reply = json.dumps(getattr(self, f"_{request.pop('do')}")(**request))
        except StopIteration as end:
            result = json.loads(end.value)
        if not result["ok"]:
            raise Refused(**result)
        return result["value"]

    def __call__(self, operation, **arguments):
        return finished(self.steps(operation, **arguments))

    def open(self, *others, **wish):
        return self("openTable", name="Sara", others=others, **wish)["table"]

    def my_turn(self, table):
        self("moveBots", table=table)
        return self("snapshot", table=table)

    def game(self, table):
        return Game.from_record(self.row(table)["table"]["game"])

    def row(self, table):
        return json.loads(self.rows["tables"][table]["text"])

    def play(self, table, move=None):
        """The move of `hard`, unless one is given, for whoever is to move."""
        game = self.game(table)
        move = move or bots.choose("hard", 0, game.view(game.turn)).to_json()
        return self("move", table=table, number=len(game.moves), move=move, seat=game.turn)

    def play_out(self, table):
        while self.my_turn(table)["phase"] != "over":
            self.play(table)

    def _read(self, store, key):
        return self.rows[store].get(key)

    def _write(self, store, key, text, base, shown):
        if self.rows[store].get(key, {}).get("stamp") != base:
            return False
        self.rows[store][key] = {"stamp": str(next(self._stamps)), "text": text}
        if shown:
            self.shown[key] = shown
        return True

    def _tableIds(self):  # noqa: N802
        return list(self.rows["tables"])

    def _shown(self, key):
        return self.shown.get(key)

    def _file(self, most):
        return list(self.file[:most])

    def _wait(self, seconds):
        self.waits.append(seconds)

    def _wakeBots(self, key):  # noqa: N802
        self.woken.append(key)

    def _log(self, text):
        self.logged.append(text)


def finished(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def until(steps, do):
    """Hold an operation just before its first request of that kind."""
    next(request for request in steps if request["do"] == do)
    return steps


def refusal(phone, operation, **arguments):
    try:
        phone(operation, **arguments)
    except Refused as refused:
        return refused
    raise AssertionError(f"{operation} was not refused")
