import dataclasses

import pytest

from ramz import Ask, Code, Declare, Game, MalformedError
from tests.rules.games import CODES, TABLES, play, refused, table

every_table = pytest.mark.parametrize(("players", "rules"), TABLES)
larger_tables = pytest.mark.parametrize(("players", "rules"), TABLES[2:])


def outcome(game):
    assert game.over
    assert game.turn is None
    return game.winners, game.standing.ending


@every_table
def test_seat_0_starts_and_turns_go_up_and_round(players, rules):
    game = play(table(players, rules), "ask " * 2 * players)
    assert [event.seat for event in game.moves] == [*range(players)] * 2


@pytest.mark.parametrize(
    ("players", "answers"),
    [(2, {"1": 24}), (3, {"1": 24, "2": 10}), (4, {"0": 14, "1": 16, "2": 6, "3": 21})],
)
def test_who_answers_and_everyone_hears_and_nobody_answers_for_the_center(players, answers):
    game = table(players, top=["sum-all"]).play(Ask("sum-all"))
    for seat in range(players):
        heard = game.view(seat).to_json()["moves"]
        assert heard == [{"seat": 0, "ask": "sum-all", "answers": answers}]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_seat_must_name_the_opponent_or_the_center(players):
    targets = [str(table(players).target(seat)) for seat in range(players)]
    assert targets == (CODES[2][::-1] if players == 2 else [CODES[players][-1]] * players)


def test_six_cards_lie_face_up_and_the_pile_refills_them_while_it_lasts():
    game = Game.new(seed=3)
    deck = game.deal.deck
    assert game.face_up == deck[:6]
    for asked in range(21):
        before, card = game.face_up, game.face_up[asked % len(game.face_up)]
        game = game.play(Ask(card.questions[-1]))
        assert set(game.face_up) == set(before) - {card} | set(deck[6 + asked : 7 + asked])
        assert len(game.face_up) == min(6, 20 - asked)


def test_only_a_face_up_card_can_be_asked_and_a_choice_uses_up_its_card():
    game = table(top=["where-8-9"])
    with refused("not-face-up"):
        game.play(Ask("range"))
    assert game.play(Ask("where-8")).moves[0].answers == ((1, ("D", "E")),)
    with refused("not-face-up"):
        game.play(Ask("where-9")).play(Ask("where-8"))


@pytest.mark.parametrize("move", ["ask", "right", "pass"])
def test_a_move_out_of_turn_is_refused(move):
    with refused("not-your-turn"):
        play(table(), f"{move}:1")


def test_with_two_players_a_wrong_declaration_only_ends_the_turn():
    start = table()
    game = play(start, "wrong")
    assert (game.turn, game.face_up, game.standing.out) == (1, start.face_up, ())
    assert outcome(play(game, "wrong wrong ask right")) == ([0], "declared")


def test_the_colors_must_be_right_too():
    assert table().play(Declare("1w 2w 5g 8b 8w")).moves[0].correct is False


def test_first_wins_is_the_default_and_ends_at_once():
    assert Game.new().rules == "first-wins"
    assert outcome(play(table(), "right")) == ([0], "declared")
    assert outcome(play(table(), "ask right")) == ([1], "declared")


@pytest.mark.parametrize(
    ("reply", "winners"), [("right", [0, 1]), ("wrong", [0]), ("pass", [0]), ("resign", [0])]
)
def test_equal_turns_gives_seat_1_a_last_turn(reply, winners):
    game = play(table(2, "equal-turns"), "right")
    assert (game.turn, game.winners, game.view(1).last_turn) == (1, [0], True)
    assert outcome(play(game, reply)) == (winners, "declared")


def test_equal_turns_gives_seat_0_no_last_turn():
    assert outcome(play(table(2, "equal-turns"), "ask right")) == ([1], "declared")


@larger_tables
def test_whoever_is_wrong_has_no_more_turns_but_goes_on_answering(players, rules):
    game = play(table(players, rules), "wrong" + " ask" * 2 * (players - 1))
    assert game.standing.out == (0,)
    assert [event.seat for event in game.moves[1:]] == [*range(1, players)] * 2
    assert all(0 in dict(event.answers) for event in game.moves[1:])
    with refused("not-your-turn"):
        play(game, "right:0")


@pytest.mark.parametrize("rules", ["first-wins", "equal-turns"])
@pytest.mark.parametrize(
    ("players", "script", "winners"),
    [
        (3, "right right right", [0, 1, 2]),
        (3, "right wrong right", [0, 2]),
        (3, "ask right pass", [1]),
        (3, "ask ask right", [2]),
        (3, "ask wrong ask right right", [0, 2]),
        (3, "ask wrong wrong ask ask right", [0]),
        (4, "ask right pass right", [1, 3]),
        (4, "ask ask ask wrong right pass pass", [0]),
        (4, "right resign:2 pass right", [0, 3]),
        (4, "right resign resign resign", [0]),
    ],
)
def test_the_higher_seats_still_in_have_a_last_turn(rules, players, script, winners):
    assert outcome(play(table(players, rules), script)) == (winners, "declared")


@pytest.mark.parametrize(("players", "rules"), TABLES[1:])
def test_a_last_turn_allows_no_question(players, rules):
    game = play(table(players, rules), "right")
    assert game.view(1).questions == ()
    with refused("last-turn"):
        play(game, "ask")


@every_table
def test_passing_is_allowed_nowhere_else(players, rules):
    with refused("no-passing"):
        play(table(players, rules), "ask pass")


@larger_tables
def test_nobody_wins_when_everyone_is_out(players, rules):
    assert outcome(play(table(players, rules), "wrong " * players)) == ([], "all-out")


@every_table
def test_nobody_wins_when_the_21st_card_has_been_answered(players, rules):
    game = play(table(players, rules), "ask " * 21)
    assert game.moves[-1].answers
    assert outcome(game) == ([], "no-cards")


def test_nobody_wins_at_200_moves_unless_the_last_one_is_right():
    game = play(table(), "wrong " * 199)
    assert outcome(play(game, "wrong")) == ([], "move-limit")
    assert outcome(play(game, "right")) == ([1], "declared")


@pytest.mark.parametrize("rules", ["first-wins", "equal-turns"])
@pytest.mark.parametrize("seat", [0, 1])
def test_with_two_players_resigning_at_any_time_gives_the_other_the_win(rules, seat):
    assert outcome(play(table(2, rules), f"resign:{seat}")) == ([1 - seat], "resigned")


@larger_tables
def test_with_more_players_a_resigner_is_out_and_the_game_goes_on(players, rules):
    game = play(table(players, rules), "resign:1")
    assert (game.turn, game.standing.out) == (0, (1,))
    game = play(game, "resign")
    assert (game.turn, game.standing.out, game.winners) == (2, (0, 1), [])
    assert outcome(play(game, "resign " * (players - 2))) == ([], "all-out")


@pytest.mark.parametrize("before", ["wrong", "right", "resign"])
def test_a_seat_that_is_out_or_right_cannot_resign(before):
    with refused("no-resigning"):
        play(table(3), f"{before} resign:0")


@pytest.mark.parametrize("move", ["ask", "right", "pass", "resign"])
def test_nothing_can_be_played_after_the_end(move):
    with refused("game-over"):
        play(table(), f"right {move}:1")


def test_a_code_that_the_player_should_know_is_wrong_may_be_declared():
    game = table()
    assert game.play(Declare(game.view(0).hand)).moves[0].correct is False


@pytest.mark.parametrize(("players", "code"), [(2, CODES[4][0]), (4, CODES[2][0])])
def test_a_declaration_has_the_length_of_the_table(players, code):
    with refused("code-length", MalformedError):
        table(players).play(Declare(Code.parse(code)))


@pytest.mark.parametrize(
    "move",
    [{}, None, "pass", {"pass": False}, {"resign": 1}, {"ask": "where-0", "resign": True}],
)
def test_a_malformed_move_is_not_called_illegal(move):
    with refused("malformed-move", MalformedError):
        table().play(move)


@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_an_unknown_seat_can_neither_move_nor_look(seat):
    with refused("unknown-seat", MalformedError):
        table().play({"seat": seat, "resign": True})
    with refused("unknown-seat", MalformedError):
        table().view(seat)


def test_a_game_never_changes():
    game = table()
    play(game, "ask wrong right")
    game.winners.append(0)
    game.to_record()["hands"].clear()
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.moves = ()
    assert game == table()
