"""What a review costs, counted in steps, and what it says of the table."""

import asyncio
import json
from dataclasses import replace

import pytest

from ramz import Ask, Resign, api, coach
from ramz.api.runtime import KeptReview
from ramz.coach.reviews import reviewing
from ramz.tables import turns
from tests.api.memory import Memory, done
from tests.api.test_operations import GAME, RECORD, duel, reviewed

NAMED = GAME.to_record() | {
    "players": [{"seat": 1, "name": "Sara", "bot": None}, {"seat": 0, "name": None, "bot": "easy"}],
    "you": 1,
}


@pytest.fixture
def memory():
    return Memory()


def stored(memory, record):
    return done(api.reviews.store(memory, record))["review"]


def test_a_review_goes_on_from_where_it_was_left():
    progress = api.reviews.advance(RECORD, [], seconds=0)
    for count in range(1, progress.total):
        assert (len(progress.steps), progress.whole) == (count, False)
        progress = api.reviews.advance(RECORD, progress.steps, seconds=0)
    assert progress == api.reviews.advance(RECORD, [], seconds=float("inf"))


def test_a_finished_review_needs_no_solver_under_any_names(memory):
    bare, named = stored(memory, RECORD), stored(memory, json.dumps(NAMED))
    whole = reviewed(memory, bare)
    assert whole["review"] == coach.review(GAME)
    memory.solve = memory.solve_for_review = memory.save_review = None
    assert done(api.reviews.show(memory, bare)) == whole
    shown = done(api.reviews.show(memory, named))
    assert (shown["players"], shown["you"]) == (NAMED["players"], 1)
    assert shown["frames"] == whole["frames"]
    assert done(api.reviews.record(memory, named)) == NAMED


def test_a_review_of_another_edition_is_worked_out_anew(memory):
    key = stored(memory, RECORD)
    whole = reviewed(memory, key)
    result = json.loads(memory.reviews[key].result)
    result["steps"][0]["codes_before"] = 1
    memory.reviews[key] = KeptReview(RECORD, json.dumps(result))
    assert reviewed(memory, key) == whole
    # Without a digest, as the first release stored it, the changed figure goes unnoticed.
    del result["digest"]
    memory.reviews[key] = KeptReview(RECORD, json.dumps(result))
    assert reviewed(memory, key) != whole
    memory.reviews[key] = KeptReview(RECORD, json.dumps(result | {"edition": 1}))
    assert reviewed(memory, key) == whole


@pytest.mark.parametrize(
    "damage",
    ["{", "[]", "{}", {"steps": [0] * 7, "total": 7}, {"steps": [0], "total": 7}, {"steps": None}],
)
def test_a_damaged_result_is_worked_out_anew(memory, damage):
    key = stored(memory, RECORD)
    whole = reviewed(memory, key)
    if isinstance(damage, dict):
        damage = json.dumps({"edition": reviewing.EDITION} | damage)
    memory.reviews[key] = KeptReview(RECORD, damage)
    assert reviewed(memory, key) == whole


def test_the_record_names_the_moves_that_no_player_chose_and_nobodys_seat(memory):
    table, tokens = duel(memory)

    def by_bot(it, unsearched):
        seat, number = it.game.turn, len(it.game.moves)
        move = Ask(it.game.view(seat).questions[0])
        after = turns.played_by_bot(it, seat, number, move, unsearched)
        assert turns.played_by_bot(after, seat, number, move, unsearched) is after
        return after

    for edit in (
        lambda it: turns.lapsed(replace(it, clock=60), 61, memory.chance),
        lambda it: by_bot(it.with_player(it.mover, stand_in=True), False),
        lambda it: by_bot(it, True),
        lambda it: turns.played_in_person(it, 1, 3, Resign(), 0),
    ):
        asyncio.run(memory.change(table, edit))
    record = done(api.reviews.record(memory, table))
    watched = done(api.play.look(memory, table, None))["players"]
    players = [{key: it[key] for key in ("seat", "name", "bot")} for it in watched]
    extra = {"players": players, "timed_out": [0], "stood_in": [1], "unsearched": [2]}
    assert record == done(api.play.record(memory, table)) | extra
    shown = reviewed(memory, table)
    assert (shown["players"], shown["you"]) == (players, None)
    assert done(api.reviews.show(memory, table, tokens[1])) == shown | {"you": 1}
    assert reviewed(memory, stored(memory, json.dumps(record))) == shown
