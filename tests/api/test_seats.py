"""Rematches, lost seats and absence, with no server behind them."""

import json

import pytest

from ramz import Ask, api
from ramz.tables import turns
from ramz.tables.table import Presence
from tests.api.memory import Memory, done
from tests.api.test_operations import refusal

PEOPLE = ("sara", "ali", "nima")
NEW_FIELDS = ("offer", "previous", "after_rated", "declined_by", "departures")


class CrashError(Exception):
    pass


class Club(Memory):
    """Short words for the operations. It can crash before a write, or let another request in."""

    writes_left = None
    meanwhile = None

    def _store(self, table):
        if self.writes_left == 0:
            raise CrashError
        if self.writes_left:
            self.writes_left -= 1
        super()._store(table)

    async def add(self, table):
        self._interrupt()
        return await super().add(table)

    async def change(self, table_id, edit):
        self._interrupt()
        return await super().change(table_id, edit)

    def _interrupt(self):
        if self.meanwhile:
            steps, work = self.meanwhile
            self.meanwhile = (steps - 1, work) if steps else None
            if not steps:
                work()

    def look(self, table, token=None):
        return done(api.play.look(self, table, token))

    def told(self, table):
        """What a socket would bring, which mends nothing."""
        return done(self.show(table, None, None))

    def again(self, table, token):
        return done(api.seating.rematch(self, table, token))

    def decline(self, room, token):
        done(api.rematches.decline(self, room, token))

    def free(self, table, token, place, kind="human"):
        done(api.seating.reseat(self, table, token, place, kind))

    def join(self, table, token):
        done(api.seating.join(self, table, token, token.title()))

    def waiting(self, people=2, **options):
        others = ["human"] * (people - 1)
        return done(api.seating.open_table(self, "sara", "Sara", others, **options))["table"]

    def started(self, people=2, **options):
        table = self.waiting(people, **options)
        for token in PEOPLE[1:people]:
            self.join(table, token)
        return table

    def finished(self, people=2):
        return self.won_by_ali(self.started(people))

    def won_by_ali(self, table):
        for player in self._load(table).players:
            if player.token not in (None, "ali"):
                number = len(self.told(table)["view"]["moves"])
                done(api.play.move(self, table, player.token, number, {"resign": True}))
        if not (game := self._load(table).game).over:
            right = {"declare": str(game.target(game.turn))}
            done(api.play.move(self, table, "ali", len(game.moves), right))
        return table

    def rewrite(self, table, without=(), **fields):
        document = json.loads(self.documents[table]) | fields
        self.documents[table] = json.dumps({k: v for k, v in document.items() if k not in without})


@pytest.fixture
def club():
    return Club()


def wins(shown):
    return [player["wins"] for player in shown["players"]]


def standing(shown):
    return shown["rematch"] and (shown["rematch"]["state"], shown["rematch"]["by"])


WAYS_OUT = {
    "close": (lambda club, room: done(api.seating.close(club, room, "sara")), ("withdrawn", 0)),
    "withdraw": (lambda club, room: club.decline(room, "sara"), ("withdrawn", 0)),
    "decline": (lambda club, room: club.decline(room, "ali"), ("declined", 1)),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_an_offer_is_called_off_and_made_again(club, way):
    call_off, result = WAYS_OUT[way]
    table = club.finished()
    room = club.again(table, "sara")["table"]
    assert standing(club.told(table)) == ("offered", 0)
    call_off(club, room)
    assert (standing(club.told(table)), club.told(table)["rematch_by"]) == (result, None)

    second = club.again(table, "ali")
    call_off(club, room)
    assert (second["phase"], standing(club.told(table))) == ("waiting", ("offered", 1))
    game = club.again(table, "sara")
    assert (game["table"], game["phase"], wins(game)) == (second["table"], "playing", [0, 1])
    assert (game["earlier_games"], game["previous"]) == (1, table)
    followed = {"table": game["table"], "state": "started", "by": 1, "accepted": [0, 1], "gone": []}
    assert club.told(table)["rematch"] == followed
    assert refusal(api.rematches.decline(club, game["table"], "ali")) == "started"


def test_only_a_rematchs_own_players_can_decline_it(club):
    room = club.again(club.finished(), "sara")["table"]
    assert refusal(api.rematches.decline(club, room, "a watcher")) == "not-seated"
    assert refusal(api.rematches.decline(club, club.waiting(), "sara")) == "no-offer"


def test_among_three_one_no_frees_a_seat_and_the_last_closes_the_room(club):
    table = club.finished(3)
    room = club.again(table, "sara")["table"]
    for _ in range(2):
        club.decline(room, "ali")
        assert (club.told(room)["phase"], club.told(table)["rematch"]["gone"]) == ("waiting", [1])
    club.decline(room, "nima")
    assert (club.told(room)["declined_by"], standing(club.told(table))) == (2, ("declined", 2))


def test_an_old_game_leads_to_the_end_of_its_series(club):
    first = table = club.finished()
    for _ in range(2):
        club.again(table, "sara")
        table = club.won_by_ali(club.again(table, "ali")["table"])
    room = club.again(first, "sara")
    assert (room["phase"], room["previous"], wins(room)) == ("waiting", table, [0, 3])
    assert club.again(table, "ali")["table"] == club.again(first, "ali")["table"] == room["table"]


def test_someone_who_was_left_out_is_told_so(club):
    table = club.finished()
    room = club.again(table, "ali")["table"]
    club.free(room, "ali", 0)
    assert club.again(table, "sara")["departure"] == "removed"
    club.join(room, "nima")
    club.won_by_ali(room)
    assert club.told(table)["rematch"]["gone"] == [0]
    assert refusal(api.seating.rematch(club, table, "sara")) == "went-on"


@pytest.mark.parametrize("by_link", [True, False])
def test_sitting_down_again_keeps_the_score_and_the_place(club, by_link):
    table = club.finished(3)
    room = club.again(table, "nima")["table"]
    club.free(room, "sara", 0)
    for _ in range(2):
        club.free(room, "ali", 1)
    for guest in range(20):
        club.join(room, f"guest{guest}")
        club.free(room, f"guest{guest}", 0)
    club.join(room, "ali") if by_link else club.again(table, "ali")
    shown = club.look(room, "ali")
    assert (shown["you"], wins(shown), shown["departure"]) == (1, [0, 1, 0], None)


@pytest.mark.parametrize("writes", [0, 1])
@pytest.mark.parametrize("mended_by", ["repeat", "look"])
def test_each_step_survives_a_crash_between_its_writes(club, writes, mended_by):
    table = club.finished()

    def room():
        return club.told(table)["rematch"]["table"]

    steps = [
        (lambda: club.again(table, "sara"), ("offered", 0)),
        (lambda: club.decline(room(), "ali"), ("declined", 1)),
        (lambda: club.again(table, "ali"), ("offered", 1)),
        (lambda: done(api.seating.close(club, room(), "ali")), ("withdrawn", 1)),
        (lambda: club.again(table, "sara"), ("offered", 0)),
        (lambda: club.join(room(), "ali"), ("started", 0)),
    ]
    for step, result in steps:
        club.writes_left = writes
        with pytest.raises(CrashError):
            step()
        club.writes_left = None
        club.look(table) if writes and mended_by == "look" else step()
        assert standing(club.told(table)) == result
    assert len(club.documents) == 4


@pytest.mark.parametrize("step", range(3))
@pytest.mark.parametrize("after_a_no", [False, True])
def test_two_offers_meet_however_they_overlap(club, step, after_a_no):
    table, met = club.finished(), []
    if after_a_no:
        club.decline(club.again(table, "ali")["table"], "sara")
    club.meanwhile = (step, lambda: met.append(club.again(table, "ali")["table"]))
    room = club.again(table, "sara")["table"]
    assert (met, club.told(room)["phase"]) == ([room], "playing")
    assert club.told(table)["rematch"]["state"] == "started"


def test_accepting_an_offer_as_it_is_withdrawn_makes_a_new_one(club):
    table = club.finished()
    room = club.again(table, "sara")["table"]
    club.meanwhile = (0, lambda: club.decline(room, "sara"))
    assert club.again(table, "ali")["phase"] == "waiting"
    assert standing(club.told(table)) == ("offered", 1)


@pytest.mark.parametrize("state", ["closed", "left", "deleted", "waiting"])
def test_the_first_releases_rooms_recover(club, state):
    table = club.finished()
    room = club.again(table, "sara")["table"]
    if state == "left":
        club.free(room, "ali", 1)
    club.rewrite(table, NEW_FIELDS)
    club.rewrite(room, NEW_FIELDS, closed=state == "closed")
    if state == "deleted":
        del club.documents[room]
    assert club.look(table)["rematch_by"] == (None if state in ("closed", "deleted") else 0)
    if state == "waiting":
        done(api.seating.close(club, room, "sara"))
        assert club.told(table)["rematch_by"] is None
    club.again(table, "ali")
    game = club.again(table, "sara")
    assert (game["phase"], wins(game)) == ("playing", [0, 1])


def test_a_rated_games_rematch_is_unrated_and_an_events_game_has_none(club):
    rated, of_event = club.finished(), club.finished()
    club.rewrite(rated, rated=True, public=True)
    room = club.again(rated, "sara")
    assert (room["rated"], room["public"], room["after_rated"]) == (False, False, True)
    club.rewrite(of_event, event="evening")
    assert refusal(api.seating.rematch(club, of_event, "sara")) == "no-rematch"


def test_only_whoever_was_removed_is_told_of_it_even_after_the_start(club):
    table = club.waiting(3)
    club.join(table, "ali")
    club.free(table, "sara", 1)
    for place in (1, 2):
        club.free(table, "sara", place, "easy")
    told = [club.look(table, token)["departure"] for token in ("ali", "sara", "nima", None)]
    assert told == ["removed", None, None, None]


def test_a_stand_ins_move_ends_a_row_of_timeouts(club):
    table = club.started(clock=60)
    away = club._load(table).players[club._load(table).mover].token
    other = "ali" if away == "sara" else "sara"

    def turn(edit):
        club.time += 600
        if not done_with(edit).game.over:
            done_with(lambda it: turns.played_in_person(it, 1, *question(it, 1), club.time))

    def done_with(edit):
        with pytest.raises(StopIteration):
            club.change(table, edit).send(None)
        return club._load(table)

    def question(it, seat):
        return len(it.game.moves), Ask(it.game.view(seat).questions[0])

    def timeout(it):
        return turns.lapsed(it, club.time, club.chance)

    def stand_in(it):
        called = turns.stood_in(it, other, 0, Presence(), club.time)
        return turns.played_by_bot(called, 0, *question(it, 0), unsearched=False)

    for edit in (timeout, timeout, stand_in, stand_in):
        turn(edit)
    # The first release counted the timeouts, and stored the count.
    players = json.loads(club.documents[table])["players"]
    club.rewrite(table, players=[player | {"lapses": 2} for player in players])
    club.look(table, away)
    for _ in range(2):
        turn(timeout)
        assert club.told(table)["phase"] == "playing"
    turn(timeout)
    shown = club.look(table, away)
    assert (shown["stood_in"], shown["timed_out"]) == ([4, 6], [0, 2, 8, 10, 12])
    assert shown["view"]["moves"][-1] == {"seat": 0, "resign": True}
