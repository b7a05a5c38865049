"""Tables as values, with time, chance and presence passed in."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from ramz import Ask, Declare, Game, Resign
from ramz.tables import seating, turns
from ramz.tables.chance import TABLE_ID, Chance
from ramz.tables.document import from_document, to_document
from ramz.tables.errors import TableError
from ramz.tables.snapshot import snapshot, viewer
from ramz.tables.table import Player, Presence

RELEASED = Path(__file__).parents[1] / "storage/released/0001.sql"


def started(people=2, clock=None, seed=1):
    players = tuple(Player(f"P{at}", f"token{at}", ready=True) for at in range(people))
    return seating.opened(players, "first-wins", "facts", clock, Chance.seeded(seed))


def token_at(table, seat):
    return table.players[table.order[seat]].token


def asked(table, now=0):
    seat, game = table.game.turn, table.game
    move = Ask(game.view(seat).questions[0])
    return turns.following(
        table, turns.played_in_person(table, seat, len(game.moves), move, now), now
    )


def shown(table, token, presence=None):
    return snapshot(table, viewer(table, token), None, presence or Presence(), 0)


def through_json(table):
    return json.loads(json.dumps(to_document(table)))


def test_chance_decides_the_deal_the_seats_and_the_ids():
    tables = [started(4, seed=seed) for seed in range(8)]
    assert started(4, seed=0) == tables[0]
    for part in ("id", "rematch_id", "bot_seed", "game"):
        assert len({getattr(table, part) for table in tables}) == 8
    assert len({table.order for table in tables}) > 1
    assert TABLE_ID.fullmatch(Chance().table_id())
    assert Chance().table_id() != Chance().table_id()


def test_the_clock_asks_twice_and_then_resigns():
    table, chance, now = started(clock=60), Chance.seeded(2), 0
    for _ in range(3):
        assert turns.lapsed(table, now + 59.9, chance) is table
        now += 60
        table = turns.following(table, turns.lapsed(table, now, chance), now)
        if not table.game.over:
            table = asked(table, now)
    assert [type(table.game.moves[at].move) for at in table.timed_out] == [Ask, Ask, Resign]


def test_only_a_new_turn_restarts_the_clock():
    table = started(clock=60)
    table = turns.following(table, turns.reacted(table, "token0", "nice"), 30)
    assert (table.version, table.deadline) == (1, 60)
    assert asked(table, 40).deadline == 100


def test_absence_counts_from_the_last_sign_of_life():
    table = asked(asked(started(), now=50), now=100)
    mover = token_at(table, 0)

    def wait(**presence):
        return turns.wait_for_stand_in(table, Presence(**presence), 110)

    assert wait(here=frozenset([mover])) is None
    assert wait(left_at={mover: 60}) == 70
    # With no connection since its move, it has the whole two minutes from the start of its turn.
    assert wait(left_at={mover: 40}) == wait() == 110


def test_a_stand_in_needs_an_absence_and_leaves_when_the_owner_is_back():
    table = started()
    away, other = token_at(table, 0), token_at(table, 1)
    with pytest.raises(TableError, match="away for two minutes"):
        turns.stood_in(table, other, 0, Presence(frozenset([away])), 500)
    covered = turns.stood_in(table, other, 0, Presence(), 500)
    assert covered.bot_to_move == "hard"
    assert turns.returned(covered, other) is covered
    assert turns.returned(covered, away) == table


def test_a_snapshot_shows_presence_and_only_ones_own_hand():
    table = started()
    hands = [str(hand) for hand in table.game.deal.hands]
    mine = shown(table, token_at(table, 0), Presence(frozenset(["token1"])))
    assert [player["connected"] for player in mine["players"]] == [False, True]
    assert [hand in json.dumps(mine) for hand in hands] == [True, False]
    assert not re.search(r"\b\d[bwg]\b|token", json.dumps(shown(table, "a watcher")))


def test_a_seat_is_playing_until_it_is_out():
    table = started(3)
    table = turns.played(table, 0, 0, Declare(table.game.deal.hands[0]))
    options = [shown(table, token_at(table, seat))["options"] for seat in range(3)]
    assert [it["playing"] for it in options] == [False, True, True]


def test_a_document_is_caught_up_from_a_known_version_whatever_that_is():
    first = started()
    second = asked(first)
    third = asked(second)
    # As after a restore: the same deal, played another way.
    other_way = turns.played(first, 0, 0, Ask(first.game.view(0).questions[-1]))
    other_deal = replace(first, game=Game.new(seed=9))
    for known in (None, first, second, third, asked(third), other_way, other_deal):
        assert from_document(through_json(third), known) == third
    assert from_document(through_json(third), second).game.moves[0] is second.game.moves[0]


def test_the_first_releases_documents_open_with_all_but_their_presence():
    stored = re.findall(r"""'({"id":.*})'""", RELEASED.read_text(encoding="utf-8"))
    assert len(stored) > 3
    for document in (json.loads(text.replace("''", "'")) for text in stored):
        now = through_json(from_document(document))
        del document["dealer"]
        for player in document["players"]:
            del player["servers"], player["left_at"], player["lapses"]
            player |= {"moved_at": None, "guest_bot": False, "halted": None}
        added = {"clock_waits": False, "learners": [], "stood_in": [], "unsearched": []}
        added |= {"rated": False, "missed_by": None, "public": False, "event": None}
        added |= {"departures": []}
        added |= {"offer": None, "previous": None, "after_rated": False, "declined_by": None}
        assert now == document | added
