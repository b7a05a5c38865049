"""A `Runtime` with no server: all that a browser's worker has to supply."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date

from ramz import RamzError
from ramz.api.games import counted_as
from ramz.api.runtime import KeptReview, Listed
from ramz.tables import turns
from ramz.tables.chance import Chance
from ramz.tables.document import from_document, to_document
from ramz.tables.help import help_for
from ramz.tables.snapshot import snapshot, viewer
from ramz.tables.table import Presence


def done(operation):
    """An operation's result. It needs no event loop, and its result has to be plain JSON."""
    try:
        operation.send(None)
    except StopIteration as end:
        return json.loads(json.dumps(end.value))
    raise AssertionError("the operation waited for something other than its runtime")


class Memory:
    def __init__(self, seed=1):
        self.chance, self.time = Chance.seeded(seed), 0.0
        self.documents, self.sheets, self.reviews = {}, {}, {}

    def now(self):
        return self.time

    def today(self):
        return date(2026, 3, 21)

    def until_tomorrow(self):
        return 3600

    async def solve(self, work, *arguments):
        return work(*arguments)

    async def solve_for_review(self, work, *arguments):
        return work(*arguments)

    async def once(self, name, work):
        return await work()

    def check_solver(self):
        pass

    async def add(self, table):
        if table.id not in self.documents:
            self._store(replace(table, number=self.chance.table_number(), turn_began=self.time))
        return self._load(table.id)

    async def table(self, table_id):
        return self._load(table_id)

    async def change(self, table_id, edit):
        before = self._load(table_id)
        if (after := edit(before)) is not before:
            self._store(turns.following(before, after, self.time))
        return self._load(table_id)

    async def show(self, table_id, token, seat):
        table = self._load(table_id)
        who = viewer(table, token, seat)
        marks = help_for(who.view, table.help) if who.view else None
        return snapshot(table, who, marks, Presence(), self.time)

    async def visit(self, table_id, token):
        await self.change(table_id, lambda table: turns.returned(table, token))

    async def presence(self, table_id):
        return Presence()

    async def numbered(self, number):
        return next((it for it in self._all() if it.number == number and it.has_open_seat), None)

    async def listed(self, token, finished, most):
        mine = [it for it in self._all() if it.places(token) and (it.phase == "over") == finished]
        return [Listed(table, Presence(), 0) for table in reversed(mine)][:most]

    async def outcomes(self, token):
        tables = [it.table for it in await self.listed(token, True, None)]
        return Counter((it.against, kind) for it in tables for kind in counted_as(it, token))

    async def sheet(self, table_id, seat):
        return self.sheets.get((table_id, seat))

    async def save_sheet(self, table_id, seat, sheet):
        if sheet.revision > self._revision(table_id, seat):
            self.sheets[table_id, seat] = sheet

    async def replace_sheet(self, table_id, seat, sheet, base):
        if fits := base == self._revision(table_id, seat):
            self.sheets[table_id, seat] = sheet
        return fits

    async def review(self, key):
        return self.reviews.get(key)

    async def save_review(self, key, review):
        kept = self.reviews.get(key, review)
        self.reviews[key] = KeptReview(review.record, review.result or kept.result)

    def _revision(self, table_id, seat):
        return self.sheets.get((table_id, seat), [0])[0]

    def _store(self, table):
        self.documents[table.id] = json.dumps(to_document(table))

    def _load(self, table_id):
        if table_id not in self.documents:
            raise RamzError("no-table", "there is no such table", "چنین میزی نیست")
        return from_document(json.loads(self.documents[table_id]))

    def _all(self):
        return map(self._load, self.documents)
