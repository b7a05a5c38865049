import threading

import pytest

import ramz.bots
from ramz.rules import View
from tests.cli.serving import PATIENCE
from tests.server.clients import eventually, host, ok, question, refusal, seated


class SlowBot:
    """The hard bot, which holds its thread until it is let go."""

    def __init__(self):
        self.bot = ramz.bots.create("hard", seed=1)
        self.thinking, self.let_go = threading.Event(), threading.Event()
        self.views, self.gave_up = [], False

    def choose(self, view):
        self.views.append(view)
        self.thinking.set()
        self.gave_up |= not self.let_go.wait(10)
        return self.bot.choose(view)


@pytest.fixture
def slow_bot(http, monkeypatch):
    bot = SlowBot()
    monkeypatch.setattr(ramz.bots, "create", lambda *_, **__: bot)
    yield bot
    bot.let_go.set()


def until_the_bot_thinks(people, bot):
    for person in people:
        if person.view["turn"] == person.view["seat"]:
            person.ask()
    assert bot.thinking.wait(PATIENCE)


def test_the_server_serves_while_a_bot_thinks(http, slow_bot):
    sara = host(http, "hard")
    until_the_bot_thinks([sara], slow_bot)
    ok(http.get("/healthz"))
    seated(http)[0].ask()
    with sara.listening() as line:
        view = line.snapshot()["view"]
        assert not slow_bot.gave_up
        slow_bot.let_go.set()
        assert len(line.snapshot()["view"]["moves"]) == len(view["moves"]) + 1
    (given,) = slow_bot.views
    assert (type(given), given.seat, given.hands) == (View, 1 - view["seat"], None)


def test_a_bot_thinks_again_if_someone_resigns_meanwhile(http, slow_bot):
    stays, leaves = people = seated(http, 2, 1)
    until_the_bot_thinks(people, slow_bot)
    leaves.play({"resign": True})
    slow_bot.let_go.set()
    moves = stays.wait_for_turn()["moves"]
    assert (moves[-2].get("resign"), moves[-1]["seat"]) == (True, slow_bot.views[0].seat)
    assert [len(view.moves) for view in slow_bot.views] == [len(moves) - 2, len(moves) - 1]


def test_bots_finish_the_game_when_the_last_person_has_resigned(http):
    sara = host(http, "hard", "hard")
    sara.wait_for_turn()
    sara.play({"resign": True})
    assert sara.wait_for(lambda view: view["over"])["ending"] != "resigned"


def test_a_full_queue_of_solver_work_refuses_only_what_would_add_to_it(http, slow_bot):
    (helped, _), (plain, _) = seated(http, help="full"), seated(http)
    move = question(helped.view)
    until_the_bot_thinks([host(http, "hard")], slow_bot)
    http.app.state.services.threads.most_jobs = 1
    another = http.post("/api/tables", json={"name": "Sara", "others": ["easy"]})
    assert refusal(helped.move(0, move)) == refusal(another) == (429, "busy")
    assert helped.view["moves"] == []
    plain.ask()
    slow_bot.let_go.set()
    eventually(lambda: helped.move(0, move), lambda response: response.is_success)
