"""The companion for the boxed game, in the shapes that its routes carry."""

from __future__ import annotations

from ramz.companion import Entry, Sheet, SheetError, examine, parse, write
from ramz.inference import Fact, exact_marks
from ramz.rules import Card, Code, answer_to_json
from ramz.server.http.box_models import BoxEntry, BoxReport, BoxRequest, BoxSheet
from ramz.tables.help import as_help

_MOST_CANDIDATES = 50


def read(data: bytes) -> BoxSheet:
    sheet = parse(data)
    return {
        "players": sheet.players,  # type: ignore[typeddict-item]
        "hand": str(sheet.hand),
        "names": list(sheet.names),
        "entries": [_boxed(entry) for entry in sheet.entries],
    }


def report(request: BoxRequest) -> BoxReport:
    sent, hands = request["sheet"], enumerate(request.get("revealed", []), 1)
    entries = tuple(map(_entry, sent["entries"]))
    sheet = Sheet(sent["players"], Code.parse(sent["hand"]), tuple(sent["names"]), entries)
    found = examine(
        sheet,
        request["show"],
        cards=[Card.parse(card) for card in request["cards"]] if "cards" in request else None,
        revealed={seat: Code.parse(hand) for seat, hand in hands if hand is not None},
    )
    solution = found.solution
    return {
        "text": write(sheet),
        "own_answers": {asked: answer_to_json(said) for asked, said in found.own_answers.items()},
        "possible": found.possible,
        "suspects": [
            {"entry": entry, "could_be": [answer_to_json(answer) for answer in answers]}
            for entry, answers in found.suspects
        ],
        "help": as_help(exact_marks(solution), solution.codes) if solution else None,
        "deals": solution.deals if solution else None,
        "candidates": [
            {"code": str(code), "chance": deals / solution.deals}
            for code, deals in solution.candidates(_MOST_CANDIDATES)
        ]
        if solution
        else [],
        "ranking": [
            {"question": question, "bits": bits, "codes_after": after, "exact": exact}
            for question, bits, after, exact in found.ranking
        ],
        "misanswers": [
            {"entry": entry, "truth": answer_to_json(truth)} for entry, truth in found.misanswers
        ],
    }


def _boxed(entry: Entry) -> BoxEntry:
    if isinstance(entry, Code):
        return {"wrong": str(entry)}
    seat, question, answer = entry
    return {"who": seat - 1, "question": question, "answer": answer_to_json(answer)}


def _entry(sent: BoxEntry) -> Entry:
    if sent.keys() == {"wrong"}:
        return Code.parse(sent["wrong"])
    if sent.keys() != {"who", "question", "answer"}:
        raise SheetError(
            "malformed-entry",
            'an entry holds either "who", "question" and "answer", or "wrong" alone',
            "هر یادداشت یا پاسخ یک حریف به یک سؤال است، یا یک اعلام نادرست",
        )
    said = sent["answer"]
    return Fact(sent["who"] + 1, sent["question"], tuple(said) if isinstance(said, list) else said)
