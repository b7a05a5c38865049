from dataclasses import replace
from functools import partial

from sqlalchemy import text

from ramz import Ask, Declare, Game
from tests.server.clients import (
    bearing,
    games,
    host,
    join,
    ok,
    refusal,
    rematch,
    seated,
    sheet,
)
from tests.server.service_time import connected

TOKEN, HEIR = "t" * 32, "h" * 32


def test_a_series_keeps_its_score_and_options_and_rotates_the_start(http):
    one, other = seated(http, help="paper", clock=180)
    for earlier, (loser, score) in enumerate([(0, [0, 1]), (1, [1, 1]), (0, [1, 2])]):
        assert one.view["seat"] == earlier % 2
        table = (one, other)[loser].play({"resign": True})
        assert [table["players"][it.look()["you"]]["wins"] for it in (one, other)] == score
        assert (table["earlier_games"], table["help_level"], table["clock"]) == (
            earlier,
            "paper",
            180,
        )
        one = rematch(one)
        assert [game["your_turn"] for game in games(other)["running"]] == [True]
        other = rematch(other)


def test_my_games_puts_those_that_wait_for_me_first(http):
    mine = host(http, token=TOKEN)
    if (guest := join(mine)).view["seat"] == 0:
        guest.ask()
    newer = host(http, token=TOKEN)
    listed = [(game["table"], game["your_turn"]) for game in games(mine)["running"]]
    assert listed == [(mine.table, True), (newer.table, False)]
    assert refusal(http.get("/api/games")) == (401, "no-token")


def test_the_record_counts_games_against_bots_alone(http):
    lost = [host(http, level, token=TOKEN) for level in ("easy", "hard", "hard")]
    for person in lost:
        person.wait_for_turn()
        person.play({"resign": True})
    won = host(http, token=TOKEN)
    join(won).play({"resign": True})
    mine = games(won)
    assert [(game["table"], game["outcome"]) for game in mine["finished"]] == [
        (won.table, "won"),
        *((person.table, "lost") for person in reversed(lost)),
    ]
    assert mine["record"] == [
        {"level": level, "won": 0, "lost": count, "drawn": 0, "all_won": 0}
        for level, count in (("easy", 1), ("hard", 2))
    ]


def test_a_win_shared_with_a_bot_is_told_from_a_game_that_nobody_won(http):
    store = http.app.state.services.store

    def both_right(game):
        for seat in (0, 1):
            game = game.play(Declare(game.target(seat)))
        return game

    def no_cards_left(game):
        while not game.over:
            game = game.play(Ask(game.face_up[0].questions[0]))
        return game

    for ending in (both_right, no_cards_left, both_right):
        me = host(http, "easy", token=TOKEN)
        game = ending(Game.new(seed=1, rules="equal-turns"))
        http.portal.call(store.change, me.table, partial(replace, game=game))
    mine = games(me)
    assert [(it["outcome"], it["shared_win"]) for it in mine["finished"]] == [
        ("drawn", shared) for shared in (True, False, True)
    ]
    assert mine["record"] == [{"level": "easy", "won": 0, "lost": 0, "drawn": 3, "all_won": 2}]


def test_a_damaged_table_does_not_hide_my_other_games(http, database):
    damaged, sound = host(http, token=TOKEN), host(http, token=TOKEN)
    with connected(database) as connection:
        connection.execute(
            text("UPDATE tables SET state = '{}' WHERE id = :id"), {"id": damaged.table}
        )
    assert [game["table"] for game in games(sound)["running"]] == [sound.table]


def test_moving_takes_seats_notes_and_dates_along_but_never_two_hands(http):
    over, playing, both = (host(http, token=TOKEN) for _ in range(3))
    join(over).play({"resign": True})
    join(playing)
    join(both, token=HEIR)
    playing.write(2, sheet(1))
    view, (result,) = playing.view, games(over)["finished"]
    for moved in (2, 0):
        reply = http.post("/api/games/move-here", json={"token": TOKEN}, headers=bearing(HEIR))
        assert ok(reply) == {"moved": moved, "left": 1}
    heir = replace(playing, token=HEIR)
    assert (heir.view, heir.notes()["revision"]) == (view, 2)
    assert refusal(playing.send("GET")) == (403, "not-seated")
    assert [(it["since"], it["outcome"]) for it in games(heir)["finished"]] == [
        (result["since"], "won")
    ]
    assert replace(both, token=HEIR).look()["held"] == [1]


def test_the_race_is_told_only_once_the_game_is_over(http):
    one, other = seated(http)
    one.ask()
    assert refusal(one.send("GET", "/race")) == refusal(one.send("GET", "/record"))
    other.play({"resign": True})
    asker, answerer = ok(http.get(f"/api/tables/{one.table}/race"))["codes"]
    assert asker[0] > asker[1]
    assert answerer[0] == answerer[1]
