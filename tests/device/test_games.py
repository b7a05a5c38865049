"""Games on a device: bots, a shared phone, its clock, and what the page is given."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ramz import bots
from tests.device.phone import Phone, refusal

RESIGN = {"resign": True}


def ask(phone, table):
    game = phone.game(table)
    return phone.play(table, {"ask": game.view(game.turn).questions[0]})


def shared(phone, **wish):
    return phone.open("human", sharing=["Ali"], **wish)


def watch(phone, table, seconds, seat=None):
    for _ in range(seconds // 2):
        phone.time += 2
        shown = phone("snapshot", table=table, seat=seat)
    return shown


@pytest.mark.parametrize(
    ("others", "level"),
    [(["expert"], "facts"), (["easy", "hard"], "paper"), (["medium", "easy", "hard"], "full")],
)
def test_a_whole_game_has_the_bots_own_moves_and_counts_in_the_record(others, level):
    phone = Phone()
    table = phone.open(*others, help=level)
    assert (phone.my_turn(table)["help"] is None) == (level == "paper")
    phone.play_out(table)
    game, stored = phone.game(table), phone.row(table)["table"]
    for before, made in zip(game.history(), game.moves, strict=False):
        if bot := stored["players"][stored["order"][made.seat]]["bot"]:
            seed = stored["bot_seed"] + made.seat
            assert made.move == bots.choose(bot, seed, before.view(made.seat))
    games, shown = phone("games"), phone.shown[table]
    assert (games["running"], games["finished"]) == ([], [shown["summary"]])
    [record] = games["record"]
    assert record["level"] == shown["against"] == max(others, key=bots.LEVELS.index)
    assert record[shown["summary"]["outcome"]] == 1
    assert phone.logged == []


def test_a_bot_is_woken_by_a_move_and_by_a_look_and_waits_out_its_pause():
    phone = Phone()
    table = phone.open("easy")
    phone.my_turn(table)
    phone.woken, phone.waits = [], []
    ask(phone, table)
    phone("snapshot", table=table)
    assert phone.woken == [table, table]
    phone.time += 0.5
    phone.my_turn(table)
    assert phone.waits == [pytest.approx(0.6, abs=0.001)]
    assert phone.woken == [table, table]


def test_an_expert_whose_search_fails_plays_as_hard_and_the_record_says_so(monkeypatch):
    def choose(level, seed, view):
        if level == "expert":
            raise MemoryError(str(view.hand))
        return real(level, seed, view)

    real, phone = bots.choose, Phone()
    monkeypatch.setattr(bots, "choose", choose)
    table = phone.open("expert")
    phone.my_turn(table)
    ask(phone, table)
    made = phone.my_turn(table)["view"]["moves"]
    assert len(made) - 1 in phone.row(table)["table"]["unsearched"]
    assert phone.logged[0].startswith("MemoryError at ")
    assert not any(str(hand) in phone.logged[0] for hand in phone.game(table).deal.hands)


def test_the_page_is_given_no_hidden_tiles():
    phone = Phone()
    solo, together = phone.open("hard", "hard"), shared(phone)
    seat = phone.my_turn(solo)["view"]["seat"]
    ask(phone, together)
    assert phone("snapshot", table=together, seat=1)["view"]["hand"] == str(
        phone.game(together).deal.hands[1]
    )
    for table, visible in ((solo, [seat]), (together, [])):
        text, deal = json.dumps(phone.shown[table]), phone.game(table).deal
        assert [at for at, hand in enumerate(deal.hands) if str(hand) in text] == visible
        assert phone.shown[table]["snapshot"]["view"]["center"] is None
        for operation in ("record", "review", "race"):
            assert refusal(phone, operation, table=table, review=table).code == "not-over"
    assert refusal(phone, "hint", table=together).code == "no-hints"


def test_a_shared_phones_clock_runs_from_the_handover_and_moves_when_it_runs_out():
    phone = Phone()
    table = shared(phone, clock=60)
    assert watch(phone, table, 100)["time_left"] is None
    assert phone("snapshot", table=table, seat=0)["time_left"] == 60
    assert watch(phone, table, 58)["time_left"] == phone.shown[table]["snapshot"]["time_left"] == 2
    shown = watch(phone, table, 2)
    assert (shown["timed_out"], shown["view"]["turn"], shown["time_left"]) == ([0], 1, None)


@pytest.mark.parametrize("away", [6, 86_400 * 30, -3600])
@pytest.mark.parametrize("alone", [True, False])
def test_time_in_which_the_table_was_closed_is_not_counted(away, alone):
    phone = Phone()
    table = phone.open("easy", clock=60) if alone else shared(phone, clock=60)
    seat = phone.my_turn(table)["view"]["turn"]
    phone("snapshot", table=table, seat=seat)
    watch(phone, table, 20)
    for _ in range(4):
        phone.time += away
        shown = phone("snapshot", table=table, seat=seat)
        assert (shown["time_left"], shown["timed_out"]) == (40, [])
    assert watch(phone, table, 40, seat)["timed_out"] != []


class JumpingPhone(Phone):
    """Each reading of its clock first makes the next of its `jumps`."""

    jumps = ()

    @property
    def time(self):
        self._time += self.jumps.pop(0) if self.jumps else 0
        return self._time

    @time.setter
    def time(self, seconds):
        self._time = seconds


@pytest.mark.parametrize("step", [86_400 * 365, -3600])
def test_a_jump_of_the_phones_clock_at_any_point_of_a_look_costs_no_time(step):
    phone = JumpingPhone()
    table = shared(phone, clock=60)
    phone("snapshot", table=table, seat=0)
    for readings in range(12):
        phone.jumps = [0] * readings + [step]
        while phone.jumps:
            phone("snapshot", table=table, seat=0)
        shown = phone("snapshot", table=table, seat=0)
        assert (shown["time_left"], shown["timed_out"]) == (60, [])


def test_a_rematch_starts_at_once_and_asking_twice_gives_the_same_one():
    phone = Phone()
    for table in (phone.open("easy"), shared(phone)):
        phone.my_turn(table)
        phone.play(table, RESIGN)
        phone("react", table=table, says="thanks")
        assert phone.shown[table]["snapshot"]["reaction"]["says"] == "thanks"
        phone.time += 1
        following = phone("rematch", table=table)
        assert (following["phase"], following["earlier_games"]) == ("playing", 1)
        assert phone("rematch", table=table) == following
    assert len(phone("games")["running"]) == 2


DEALS = """
import sys
from tests.device import phone

held = phone.Phone()
held.chance = phone.run.__defaults__[0]
table = held.open("human", "expert", sharing=["Ali"])
for seat in {it["seat"] for it in held.shown[table]["snapshot"]["players"] if not it["bot"]}:
    assert held("snapshot", table=table, seat=seat)["help"]
print(type(held.chance.stream("deal")).__name__, "numpy" in sys.modules)
"""


def test_a_deal_is_secure_and_needs_no_numpy():
    said = subprocess.check_output([sys.executable, "-c", DEALS], cwd=Path(__file__).parents[2])
    assert said.split() == [b"SystemRandom", b"False"]
