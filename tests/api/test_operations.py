"""Every kind of operation, with no server behind it."""

import json

import pytest

from ramz import Declare, Game, RamzError, api, coach
from ramz.api.runtime import StoredSheet
from tests.api.memory import Memory, done

BLANK = {"rows": {}, "crossed": []}
FIRST = Game.new(seed=3)
ASKED = FIRST.play({"ask": FIRST.view(0).questions[0]})
GAME = ASKED.play(Declare(ASKED.target(1)))
RECORD = json.dumps(GAME.to_record())


@pytest.fixture
def memory():
    return Memory()


def refusal(operation):
    with pytest.raises(RamzError) as raised:
        done(operation)
    return raised.value.code


def opened(memory, *others, **options):
    return done(api.seating.open_table(memory, "sara", "Sara", others, **options))["table"]


def duel(memory):
    """A started table, and its tokens in the order of their seats."""
    table = opened(memory, "human")
    done(api.seating.join(memory, table, "ali", "Ali"))
    sara_starts = done(api.play.look(memory, table, "sara"))["view"]["seat"] == 0
    return table, ("sara", "ali") if sara_starts else ("ali", "sara")


def reviewed(memory, review):
    for _ in range(100):
        if (shown := done(api.reviews.show(memory, review)))["review"]:
            return shown
    raise AssertionError("the review makes no progress")


def test_an_evening_from_the_number_to_the_rematch(memory):
    table = opened(memory, "human", clock=60)
    number = done(api.play.look(memory, table, "sara"))["number"]
    assert done(api.seating.find(memory, f" {number}\u200f.")) == {"table": table}
    assert refusal(api.play.look(memory, table, "ali", seated=True)) == "not-seated"
    done(api.seating.join(memory, table, "ali", " Ali "))
    assert refusal(api.seating.find(memory, str(number))) == "no-number"

    memory.time = 15
    shown = {token: done(api.play.look(memory, table, token)) for token in ("sara", "ali")}
    assert shown["ali"]["time_left"] == 45
    first, second = sorted(shown, key=lambda token: shown[token]["view"]["seat"])
    winning = {"declare": shown[second]["view"]["hand"]}
    assert refusal(api.play.move(memory, table, second, 0, winning)) == "not-your-turn"
    assert refusal(api.play.record(memory, table)) == "not-over"
    end = done(api.play.move(memory, table, first, 0, winning))
    assert (end["phase"], end["view"]["winners"]) == ("over", [0])
    assert done(api.play.move(memory, table, first, 0, winning)) == end
    assert done(api.play.record(memory, table))["moves"] == [{"seat": 0} | winning]
    assert [it["outcome"] for it in done(api.games.mine(memory, first))["finished"]] == ["won"]
    assert {it["name"] for it in reviewed(memory, table)["players"]} == {"Sara", "Ali"}

    offered = done(api.seating.rematch(memory, table, first))
    accepted = done(api.seating.rematch(memory, table, second))
    assert (offered["phase"], accepted["phase"]) == ("waiting", "playing")
    assert (accepted["table"], accepted["view"]["seat"]) == (offered["table"], 0)


def test_the_same_chance_gives_the_same_table():
    def first_look(seed):
        memory = Memory(seed)
        return done(api.play.look(memory, opened(memory, "easy", "hard"), "sara"))

    assert first_look(1) == first_look(1) != first_look(2)


def test_a_value_that_is_no_choice_is_refused_before_anything_is_stored(memory):
    table = opened(memory, "human")
    before = dict(memory.documents)
    for operation in (
        api.seating.open_table(memory, "sara", "Sara", []),
        api.seating.open_table(memory, "sara", "Sara", ["genius"]),
        api.seating.open_table(memory, "sara", "Sara", ["human"], rules="last-wins"),
        api.seating.open_table(memory, "sara", "Sara", ["human"], help_level="all"),
        api.seating.open_table(memory, "sara", "Sara", ["human"], clock=5),
        api.seating.reseat(memory, table, "sara", 1, "genius"),
        api.play.react(memory, table, "sara", "boo"),
    ):
        assert refusal(operation) == "malformed"
    assert memory.documents == before


def test_a_stand_in_is_called_by_the_runtimes_clock(memory):
    table, (first, second) = duel(memory)
    memory.time = 119
    assert refusal(api.play.call_stand_in(memory, table, second, 0)) == "not-away"
    memory.time = 120
    done(api.play.call_stand_in(memory, table, second, 0))
    for token, standing_in in ((second, True), (first, False)):
        players = done(api.play.look(memory, table, token))["players"]
        assert any(player["stand_in"] for player in players) == standing_in


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "null", '{"rows": 1}', '{"rows": {}}', '{"rows": {"x": [1]}, "crossed": []}'],
)
def test_a_damaged_sheet_is_named_and_can_be_replaced(memory, text):
    table, (first, _) = duel(memory)
    memory.sheets[table, 0] = StoredSheet(7, text)
    assert refusal(api.notes.load(memory, table, first)) == "damaged-notes"
    notes = {"revision": 1, "sheet": BLANK | {"crossed": [3]}}
    done(api.notes.save(memory, table, first, notes, base=0))
    assert done(api.notes.load(memory, table, first)) == notes


def test_hints_are_only_for_games_against_bots(memory):
    table, (first, _) = duel(memory)
    assert refusal(api.hints.hint(memory, table, first, "fact", BLANK)) == "no-hints"
    assert not done(api.play.look(memory, table, first))["may_hint"]
    table = opened(memory, "easy", help_level="paper")
    assert done(api.hints.hint(memory, table, "sara", "fact", BLANK))["nudge"]["fa"]
    assert done(api.play.look(memory, table, "sara"))["may_hint"]
    assert not done(api.play.move(memory, table, "sara", 0, {"resign": True}))["may_hint"]
    assert refusal(api.hints.hint(memory, table, "sara", "card", BLANK)) == "nothing-to-hint"


def test_the_daily_puzzle_follows_the_runtimes_date(memory):
    assert done(api.puzzles.show(memory, "easy", "today"))["seed"] == "2026-03-21"
    assert refusal(api.puzzles.show(memory, "easy", "2026-03-22")) == "no-puzzle"
    assert done(api.puzzles.hint(memory, "easy", "today", BLANK))["nudge"]["en"]
    solution = str(coach.puzzle("2026-03-21", "easy").solution)
    assert done(api.puzzles.guess(memory, "easy", "today", solution))["correct"]


def test_a_lesson_is_plain_values():
    steps = json.loads(json.dumps(api.lessons.lesson("duel")))["steps"]
    assert steps[-1]["view"]["over"]


def test_the_companion_takes_back_the_sheet_that_it_read(memory):
    sheet = {
        "players": 2,
        "hand": "0w 2w 7b 8b 8w",
        "names": ["Sara"],
        "entries": [{"who": 0, "question": "range", "answer": 9}],
    }
    report = done(api.companion.report(memory, {"sheet": sheet, "show": "everything"}))
    assert report["help"]["rows"]["target"][0] == ["0b"]
    assert done(api.companion.read(memory, report["text"])) == sheet


def test_a_guests_lesson_lapses_unless_it_is_renewed(memory):
    table = opened(memory, "human")

    def left(at):
        memory.time = at
        return done(api.play.look(memory, table, "sara"))["learning_for"]

    done(api.seating.begin_lesson(memory, table, "sara"))
    assert left(0) is None
    done(api.seating.begin_lesson(memory, table, "ali"))
    assert left(100) == 50
    done(api.seating.begin_lesson(memory, table, "nima"))
    done(api.seating.end_lesson(memory, table, "nima"))
    assert left(100) == 50
    done(api.seating.begin_lesson(memory, table, "ali"))
    assert (left(249), left(250)) == (1, None)
    for guest in range(30):
        done(api.seating.begin_lesson(memory, table, str(guest)))
    assert len(json.loads(memory.documents[table])["learners"]) == 8


def test_the_puzzles_day_needs_no_solver(memory):
    memory.solve = None
    assert api.puzzles.day(memory) == {"today": "2026-03-21", "seconds_left": 3600}
