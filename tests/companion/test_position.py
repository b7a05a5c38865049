import pytest

from ramz import Ask, Card, bots
from ramz.companion import examine, parse
from ramz.companion.position import view_of
from ramz.rules import spell
from tests.enumeration import random_questions


def noted(game):
    """The sheet of the seat to move, as text, with the opponents in order of first answer."""
    lines = [f"players {game.players}", f"me {game.deal.hands[game.turn]}"]
    for event in game.moves:
        for seat, answer in event.answers:
            name = "me" if seat == game.turn else ("Ali", "Sara", "Mina", "Reza")[seat]
            lines.append(f"{name} {event.move.question} {spell(answer)}")
    return lines


@pytest.mark.parametrize(("players", "asked"), [(2, 0), (2, 3), (2, 4), (3, 1), (3, 3), (3, 5)])
def test_a_whole_sheet_is_ranked_as_the_game_itself_would_be(players, asked):
    game = random_questions(players, 2, asked)[-1]
    sheet, real = parse("\n".join(noted(game))), game.view(game.turn)
    view = view_of(sheet, game.face_up)
    assert (view.seat, view.standing, view.moves) == (real.seat, real.standing, real.moves)
    found = examine(sheet, cards=game.face_up)
    rated = [it for it in bots.evaluate(view, reads=False) if isinstance(it.move, Ask)]
    assert found.ranked_by == "win-chance"
    assert [(it.question, found.win_chances[it.question]) for it in found.ranking] == [
        (it.move.question, it.chance) for it in rated
    ]


def test_with_four_the_turns_give_the_seat():
    game = random_questions(4, 2, 3)[-1]
    assert view_of(parse("\n".join(noted(game))), game.face_up).standing == game.standing


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_sheet_that_lacks_something_is_ranked_by_information(players):
    game = random_questions(players, 2, 4)[-1]
    lines, used = noted(game), Card(game.moves[0].move.question.card)
    last = max(at for at, line in enumerate(lines) if (players == 2) == line.startswith("me "))
    for text, cards in [
        (lines, game.face_up[1:]),
        (lines, (used, *game.face_up[1:])),
        (lines[:last] + lines[last + 1 :], game.face_up),
    ]:
        found = examine(parse("\n".join(text)), cards=cards)
        bits = [it.bits for it in found.ranking]
        assert (found.ranked_by, bits) == ("information", sorted(bits, reverse=True))
