import pytest

from tests.server.clients import (
    host,
    seated,
    watcher,
)


@pytest.mark.parametrize("level", ["paper", "facts", "full"])
def test_the_level_is_shown_before_joining(http, level):
    assert watcher(host(http, help=level)).look()["help_level"] == level


def test_paper_sends_nothing_and_the_default_crosses_off_ones_own_tiles(http):
    assert seated(http, help="paper")[0].look()["help"] is None
    table = seated(http)[0].look()
    assert table["help"] == {
        "rows": {"target": [[]] * 5},
        "crossed": table["view"]["hand"].split(),
        "codes": None,
    }


def test_full_help_narrows_every_row_around_the_truth(http):
    first, *others = people = seated(http, 3, help="full")
    before = first.look()["help"]["codes"]
    for person in people * 2:
        person.ask()
    marks = first.look()["help"]
    assert (set(marks["rows"]), 1 <= marks["codes"] < before) == ({"target", "1", "2"}, True)
    for seat, person in enumerate(others, 1):
        hand = person.view["hand"].split()
        assert all(tile in slot for tile, slot in zip(hand, marks["rows"][str(seat)], strict=True))
