"""A player who has done everything that leaves a row, through the public routes alone."""

from ramz.server.tokens import new_token
from tests.device.finished import finished_table
from tests.server.clients import Person, bearing, eventually, rematch, sheet

NAME = "Vanishing"


def send(http, token, method, route, /, **body):
    reply = http.request(method, f"/api/{route}", headers=bearing(token), json=body or None)
    assert reply.is_success, (route, reply.text)
    return reply.json() if reply.content else None


def second_device(http, token):
    url = send(http, token, "POST", "player/link")["url"]
    send(http, other := new_token(), "POST", "player/devices", secret=url)
    return other


def subscribe(http, token, service):
    subscriber = service.subscriber()
    send(http, token, "PUT", "push/subscription", **subscriber.subscription, language="fa")
    return subscriber


def live(http, token, service):
    """Returns the player and their rival at a finished rated game."""
    rival = new_token()
    send(http, token, "POST", "player/visit")
    send(http, token, "POST", "player/recovery")
    send(http, token, "POST", "queue", name=NAME)
    table = send(http, rival, "POST", "queue", name="Ali")["table"]
    pair = Person(http, table, token), Person(http, table, rival)
    assert pair[0].write(1, sheet(4)).is_success
    for person in sorted(pair, key=lambda it: it.view["seat"]):
        person.ask()
    pair[1].play({"resign": True})
    rematch(pair[0])
    send(http, token, "PUT", "me/listing", listed=True, name=NAME)
    eventually(lambda: send(http, token, "POST", "me/accuracy"), lambda it: not it["waiting"])
    send(http, token, "POST", "me/puzzle-days", days=["2025-03-21"])
    offline = finished_table(1)
    record = offline.game.to_record() | offline.lineup.to_json()
    send(http, token, "PUT", f"me/games/{offline.id}", record=record, finished_at=1000)

    send(http, token, "POST", "events", name="Mine")
    event = send(http, rival, "POST", "events", name="Theirs")["id"]
    for entrant, name in ((token, NAME), (rival, "Ali")):
        send(http, entrant, "POST", f"events/{event}/join", name=name)
    send(http, rival, "PUT", f"events/{event}/rounds/1")

    # Last, and with no news left to tell, so that nothing is posted.
    notifier = http.app.state.services.notifier
    eventually(lambda: http.portal.call(lambda: notifier.waiting), lambda count: count == 0)
    subscribe(http, token, service)
    return pair
