"""An organiser and the players of an event, through the public routes alone."""

from dataclasses import dataclass

import httpx

from tests.server.clients import Person, bearing, eventually, ok

ORGANISER = "the-organisers-own-token"


def token(number):
    return f"token-of-entrant-number-{number:03}"


@dataclass
class Evening:
    http: httpx.Client
    id: str

    def send(self, method, route="", by=ORGANISER, headers=None, **body):
        headers = (bearing(by) if by else {}) | (headers or {})
        url = f"/api/events/{self.id}{route}"
        return self.http.request(method, url, headers=headers, json=body or None)

    def look(self):
        return ok(self.send("GET", by=None))

    def join(self, number, name=None):
        return ok(self.send("POST", "/join", token(number), name=name or f"Player {number}"))

    def next(self, number):
        return ok(self.send("GET", "/me", token(number)))["next"]

    def start(self, number):
        return ok(self.send("PUT", f"/rounds/{number}"))["round"]

    def enter(self, round_, match, game, *winners):
        route = f"/rounds/{round_}/matches/{match}/games/{game}"
        return ok(self.send("PUT", route, winners=winners))

    def seat(self, number):
        return Person(self.http, self.next(number)["table"], token(number))

    def lose(self, number):
        """Resign, and wait until the event knows."""
        seat = self.seat(number)
        seat.play({"resign": True})
        return eventually(lambda: self.next(number), lambda it: it["table"] != seat.table)

    def points(self):
        return {row["entrant"]: row["points"] for row in self.look()["standings"]}


def evening(http, people=0, **plan):
    body = {"name": "Café night", **plan}
    opened = ok(http.post("/api/events", json=body, headers=bearing(ORGANISER)), 201)
    event = Evening(http, opened["id"])
    for number in range(1, people + 1):
        event.join(number)
    return event
