"""What can't be read says so with a code of its own, so that a client stops trying."""

import json

from sqlalchemy import text

from ramz import Game
from ramz.storage import open_engine
from tests.server.clients import ok, refusal_in_both_languages, seated, sheet


def damage(database, statement):
    engine = open_engine(database)
    with engine.begin() as connection:
        assert connection.execute(text(statement)).rowcount == 1
    engine.dispose()


def test_a_damaged_sheet_is_named_and_can_be_replaced(http, database):
    first, _ = seated(http)
    first.write(5, sheet(1))
    damage(database, "UPDATE notes SET sheet = '{'")
    found = refusal_in_both_languages(lambda headers: first.send("GET", "/notes", headers))
    assert found == (500, "damaged-notes")
    assert first.write(1, sheet(2), base=0).status_code == 204
    assert first.notes() == {"revision": 1, "sheet": sheet(2)}


def test_a_damaged_review_is_named_and_its_file_mends_it(http, database):
    record = Game.new(seed=1).play({"resign": True}).to_record()
    key = ok(http.post("/api/reviews", content=json.dumps(record)), 201)["review"]
    damage(database, "UPDATE reviews SET record = '{'")
    for url in (f"/api/reviews/{key}", f"/api/reviews/{key}/record"):
        found = refusal_in_both_languages(lambda headers, url=url: http.get(url, headers=headers))
        assert found == (500, "damaged-review")
    ok(http.post("/api/reviews", content=json.dumps(record)), 201)
    assert ok(http.get(f"/api/reviews/{key}/record")) == record
