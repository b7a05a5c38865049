"""Whole games, in which everything sent to anyone is checked against the final record."""

import json
import random
import re
from contextlib import ExitStack

import pytest

from ramz import CARDS, Game
from ramz.inference import Knowledge, exact_marks, solve, stated_marks
from ramz.tables.help import as_help
from tests.server.clients import games, host, ok, question, seated, watcher

TILE = re.compile(r"\b\d[bwg]\b")
CARD_OF = {str(name): str(card) for card in CARDS for name in (card, *card.questions)}


def allowed_help(seen, seat, record, level):
    """The help that follows from this view and nothing else."""
    if seat is None or level == "paper":
        return None
    view = Game.from_record(record | {"moves": record["moves"][: len(seen["moves"])]}).view(seat)
    assert view.to_json() == seen
    knowledge = Knowledge.from_view(view)
    if level == "facts":
        return as_help(stated_marks(knowledge), None)
    solution = solve(knowledge)
    return as_help(exact_marks(solution), solution.codes)


def check_secrets(message, seat, record, level="facts"):
    """Fail if a message holds more than the rules let that seat know. None is a watcher."""
    message = json.loads(json.dumps(message))
    view, shown = message.get("view"), []
    if view:
        assert message.pop("help") == allowed_help(view, seat, record, level)
        if view["over"]:
            assert (view["hands"], view["center"]) == (record["hands"], record.get("center"))
            return
        made = record["moves"][: len(view["moves"])]
        assert view["seat"] == seat
        assert view.pop("hand") == (None if seat is None else record["hands"][seat])
        for seen, move in zip(view["moves"], made, strict=True):
            if "declare" in move and (move["seat"] == seat or "center" not in record):
                assert seen.pop("declare") == move["declare"]
                assert view["center"] == record.get("center")
                view["center"] = None
        shown = record["deck"][: 6 + sum("ask" in move for move in made)]
    text = json.dumps(message)
    assert not TILE.search(text)
    assert {CARD_OF[word] for word in re.findall(r"[\w-]+", text) if word in CARD_OF} <= set(shown)


def play_out(people, chance, heard):
    """The people ask, and now and then declare wrongly, until someone wins or all are out."""
    onlooker = watcher(people[0])
    by_seat = {person.view["seat"]: person for person in people}
    everyone = by_seat | {None: onlooker}
    while True:
        view = onlooker.wait_for(lambda view: view["over"] or view["turn"] in by_seat)
        if view["over"]:
            return
        seat, number = view["turn"], len(view["moves"])
        for at, person in everyone.items():
            for route in ("", "/snapshot", "/record", "/race", "/invite"):
                heard.append((at, person.send("GET", route).json()))
            heard.append((at, person.move(number + 1, {"pass": True}).json()))
        heard += [(None, games(person)) for person in people]
        mover = by_seat[seat]
        if view["last_turn"]:
            move = {"pass": True}
        elif (seat == min(by_seat) and (number >= 2 or view["players"] > 2)) or (
            number >= 4 and chance.random() < 0.3
        ):
            move = {"declare": mover.view["hand"]}
        else:
            move = question(view, chance.randrange(len(view["face_up"])))
        if number >= 8 and len(people) == view["players"] == 2:
            move = {"declare": by_seat[1 - seat].view["hand"]}
        heard.append((seat, ok(mover.move(number, move))))


@pytest.mark.parametrize(
    ("humans", "bots", "level"),
    [
        (2, 0, "full"),
        (2, 0, "paper"),
        (1, 1, "facts"),
        (2, 1, "full"),
        (2, 2, "paper"),
        (4, 0, "facts"),
    ],
)
def test_nothing_sent_holds_a_tile_or_card_that_its_reader_may_not_know(http, humans, bots, level):
    people = seated(http, humans, bots, rules="equal-turns", help=level)
    heard = []
    with ExitStack() as stack:
        lines = {
            person.view["seat"]: stack.enter_context(person.listening())
            for person in (*people, watcher(people[0]))
        }
        heard += [(seat, line.snapshot()) for seat, line in lines.items()]
        play_out(people, random.Random(humans), heard)
        for seat, line in lines.items():
            heard += [(seat, table) for table in line.until(lambda table: table["view"]["over"])]
    record = ok(people[0].send("GET", "/record"))
    assert any("declare" in move for move in record["moves"][:-1])
    for seat, message in heard:
        check_secrets(message, seat, record, level)


def test_a_shared_phone_is_sent_one_seats_secrets_at_a_time(http):
    phone = host(http, "human", "human", sharing=["Ali", "Nima"])
    with phone.listening() as line:
        heard = [(None, line.snapshot())]
        for number in range(6):
            seat = number % 3
            table = ok(phone.send("GET", f"?seat={seat}"))
            move = question(table["view"]) if number < 3 else {"declare": table["view"]["hand"]}
            body = {"number": number, "move": move, "seat": seat}
            heard += [(seat, table), (seat, ok(phone.send("POST", "/moves", json=body)))]
            heard += [(None, phone.look()), (None, games(phone))]
        heard += [(None, table) for table in line.until(lambda table: table["view"]["over"])]
    record = ok(phone.send("GET", "/record"))
    for seat, message in heard:
        check_secrets(message, seat, record)


def test_the_check_notices_leaks(http):
    first, second, third = seated(http, 3)
    first.play({"declare": first.view["hand"]})
    table, others_help = second.look(), third.look()["help"]
    second.play({"resign": True})
    if not third.view["over"]:
        third.play({"resign": True})
    record = ok(first.send("GET", "/record"))
    check_secrets(table, 1, record)
    for leak in [
        {"center": record["center"]},
        {"hands": record["hands"]},
        {"hand": record["hands"][0]},
        {"moves": record["moves"][:1]},
        {"face_up": record["deck"][1:7]},
    ]:
        with pytest.raises(AssertionError):
            check_secrets(table | {"view": table["view"] | leak}, 1, record)
    too_much = allowed_help(table["view"], 1, record, "full")
    for leak in (others_help, too_much):
        with pytest.raises(AssertionError):
            check_secrets(table | {"help": leak}, 1, record)
    with pytest.raises(AssertionError):
        check_secrets(table, 1, record, "paper")
