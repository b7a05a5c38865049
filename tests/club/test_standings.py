import csv
import io

import pytest

from ramz.club.events.event import Entrant, Event, Fixture, Match, Plan, Round
from ramz.club.events.spreadsheet import TEXT_MARK, standings_csv
from ramz.club.events.standings import standings
from ramz.club.events.views import event_view


def match(first, second, *winners):
    orders = ((first, second), (second, first))
    return Match(
        tuple(Fixture(it, entered=(won,)) for it, won in zip(orders, winners, strict=True))
    )


def event(names, *rounds, **plan):
    entrants = tuple(Entrant(number, name, None) for number, name in enumerate(names, 1))
    return Event("event", "Evening", None, Plan(**plan), entrants, tuple(map(Round, rounds)), True)


def ranking(found):
    return [(it["rank"], it["entrant"], it["points"], it["tie_breaks"]) for it in standings(found)]


def test_swiss_ranks_by_points_and_then_by_the_opponents():
    found = event(
        "ABCD",
        (match(1, 2, 1, 1), match(3, 4, 3, 4)),
        (match(1, 3, 1, 3), match(2, 4, 2, 2)),
    )
    assert ranking(found) == [
        (1, 1, 3, [4, 6, 0, 3]),
        (2, 3, 2, [4, 4, 0, 2]),
        (3, 2, 2, [4, 2, 0, 2]),
        (4, 4, 1, [4, 2, 0, 1]),
    ]


def test_a_round_robin_ranks_equals_by_their_own_match():
    found = event(
        "ABCD",
        (match(1, 2, 2, 2), match(3, 4, 3, 4)),
        (match(1, 3, 1, 1), match(2, 4, 2, 4)),
        (match(1, 4, 1, 1), match(2, 3, 2, 3)),
        pairing="round-robin",
    )
    assert ranking(found) == [
        (1, 2, 4, [2, 12, 4]),
        (2, 1, 4, [0, 8, 4]),
        (3, 3, 2, [1, 6, 2]),
        (3, 4, 2, [1, 6, 2]),
    ]
    assert [it["entrant"] for it in event_view(found, (), "")["podium"]] == [2, 1, 3, 4]


@pytest.mark.parametrize(
    ("winners", "absent", "points"),
    [
        ((1,), (), [1, 0, 0]),
        ((1, 3), (), [1, 0, 1]),
        ((), (), [0.5, 0.5, 0.5]),
        ((1, 2, 3), (), [0.5, 0.5, 0.5]),
        ((), (3,), [0.5, 0.5, 0]),
        (None, (2, 3), [1, 0, 0]),
        (None, (3,), [0, 0, 0]),
    ],
)
def test_a_games_points(winners, absent, points):
    game = Fixture((1, 2, 3), entered=winners, absent=absent)
    assert [game.points(it) for it in game.order] == points


def test_names_stay_text_in_a_spreadsheet():
    plain = ["سارا", "Ali, Jr.", 'O"Neil']
    risky = ["=1+1", "+98", "-2", "@SUM(A1)", "007", "1/2", "۱۲۳", "Mar 1", "TRUE", "#N/A", "＝1"]
    content = standings_csv(event_view(event([*plain, *risky, "a;=1+1"]), (), ""), "en")
    assert content.startswith(b"\xef\xbb\xbfRank,Name,Points,")
    text = content.decode("utf-8-sig")
    heading, *rows = csv.reader(io.StringIO(text))
    assert [row[1] for row in rows[:-1]] == [*plain, *(TEXT_MARK + it for it in risky)]
    assert {len(row) for row in rows} == {len(heading)}
    cells = [it for row in csv.reader(io.StringIO(text), delimiter=";") for it in row]
    assert [it for it in cells if it.startswith("=")] == []
