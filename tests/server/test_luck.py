"""The tests' own dice: were they to come loose, a failure could not be repeated."""

from tests.luck import reseed
from tests.server.clients import host, running, running_process


def first_look(http):
    """Seat, hand and cards, and the bots' moves before the first turn."""
    return host(http, "easy", "easy", "easy").wait_for_turn()


def test_a_seed_gives_the_same_games_in_any_process(tmp_path):
    with (
        running(str(tmp_path / "here.db")) as here,
        running_process(tmp_path / "there.db", tmp_path, RAMZ_BOT_PAUSE=0) as there,
    ):
        games = []
        for http in (here, there.http, there.http):
            reseed("a")
            games.append([first_look(http) for _ in range(3)])
    assert games[0] == games[1] == games[2]
    assert len({view["hand"] for view in games[0]}) == 3
    assert any(view["moves"] for view in games[0])
