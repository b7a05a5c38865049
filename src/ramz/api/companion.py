"""The companion for the boxed game, which keeps nothing."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ramz.api.runtime import Runtime
from ramz.companion import Entry, Sheet, SheetError, examine, parse, read_lines, write
from ramz.companion.sheet import Role
from ramz.inference import Fact, exact_marks
from ramz.rules import Card, Code, Question, answer_to_json
from ramz.tables.help import Help, as_help

_MOST_CANDIDATES = 50

Heard = bool | int | list[str]


class CompanionEntry(TypedDict):
    """Either an answer (`who` indexes `names`), or a `wrong` declaration of your own."""

    who: NotRequired[int]
    question: NotRequired[Question]
    answer: NotRequired[Heard]
    wrong: NotRequired[str]


class CompanionSheet(TypedDict):
    """A note sheet. `names` has one name for each opponent, empty for an unnamed one.

    `told` has the questions that you answered.
    """

    players: Literal[2, 3, 4]
    hand: str
    names: list[str]
    entries: list[CompanionEntry]
    title: NotRequired[str]
    told: NotRequired[list[Question]]


class SheetDoubt(TypedDict):
    """How a line was read that could have been meant otherwise."""

    en: str
    fa: str


class SheetLine(TypedDict):
    """A line as it was typed, and the `entries` of the sheet that it gave.

    `states` says what else was taken from it.
    """

    text: str
    entries: list[int]
    states: list[Role]
    doubts: list[SheetDoubt]


class SheetRefusal(TypedDict):
    """Why a text can't be read, in both languages. `line` counts from 1."""

    error: str
    line: int | None
    en: str
    fa: str


class SheetPreview(TypedDict):
    """A text's lines, with either the `sheet` that they make or the `refusal`."""

    lines: list[SheetLine]
    sheet: CompanionSheet | None
    refusal: SheetRefusal | None


class CompanionRequest(TypedDict):
    """`revealed` has each opponent's tiles, or null where they are unknown.

    `cards` are those to rank: an empty list stands for all that are not yet asked.
    `told` has the questions that your opponent asked you, in a game of two.
    `title` heads the report's `text`.
    """

    sheet: CompanionSheet
    title: NotRequired[str]
    show: Literal["sheet", "warnings", "everything"]
    cards: NotRequired[list[str]]
    told: NotRequired[list[Question]]
    revealed: NotRequired[list[str | None]]


class Suspect(TypedDict):
    """An entry whose removal alone makes the sheet possible, and the answers that would fit."""

    entry: int
    could_be: list[Heard]


class Candidate(TypedDict):
    code: str
    chance: float


class CardWorth(TypedDict):
    question: Question
    bits: float
    codes_after: float
    exact: bool
    win_chance: float | None


class BestTry(TypedDict):
    """A declaration that wins more often than any card, or the last code left."""

    code: str
    win_chance: float


class Misanswer(TypedDict):
    """For a `wrong` entry that names the revealed target, `truth` is true: it was right."""

    entry: int
    truth: Heard


class CompanionReport(TypedDict):
    """What follows from a sheet, and no more than `show` allows."""

    text: str
    own_answers: dict[str, Heard]
    possible: bool | None
    suspects: list[Suspect]
    help: Help | None
    deals: int | None
    candidates: list[Candidate]
    ranking: list[CardWorth]
    ranked_by: Literal["win-chance", "information"]
    declare: BestTry | None
    misanswers: list[Misanswer]


async def read(runtime: Runtime[object], data: bytes | str) -> CompanionSheet:
    """A note sheet from its text, or its file's bytes."""
    return await runtime.solve(_read, data)


async def preview(runtime: Runtime[object], data: bytes | str) -> SheetPreview:
    """How each line reads. A refused text comes back too, decoded, so that it can be mended."""
    return await runtime.solve(_preview, data)


async def report(runtime: Runtime[object], request: CompanionRequest) -> CompanionReport:
    return await runtime.solve(_report, request)


def _read(data: bytes | str) -> CompanionSheet:
    return _plain(parse(data))


def _preview(data: bytes | str) -> SheetPreview:
    lines: list[SheetLine] = [
        {"text": row, "entries": [], "states": [], "doubts": []} for row in read_lines(data)
    ]
    try:
        sheet = parse(data)
    except SheetError as error:
        en, fa = error.text
        refusal: SheetRefusal = {"error": error.code, "line": error.line, "en": en, "fa": fa}
        return {"lines": lines, "sheet": None, "refusal": refusal}
    for entry, number in enumerate(sheet.lines):
        lines[number - 1]["entries"].append(entry)
    for number, what in sheet.stated:
        lines[number - 1]["states"].append(what)
    for number, doubt in sheet.doubts:
        lines[number - 1]["doubts"].append({"en": doubt.en, "fa": doubt.fa})
    return {"lines": lines, "sheet": _plain(sheet), "refusal": None}


def _plain(sheet: Sheet) -> CompanionSheet:
    plain: CompanionSheet = {
        "players": sheet.players,  # type: ignore[typeddict-item]
        "hand": str(sheet.hand),
        "names": list(sheet.names),
        "entries": [_spelled(entry) for entry in sheet.entries],
    }
    if sheet.title:
        plain["title"] = sheet.title
    if sheet.told:
        plain["told"] = list(sheet.told)
    return plain


def _report(request: CompanionRequest) -> CompanionReport:
    sent, hands = request["sheet"], enumerate(request.get("revealed", []), 1)
    entries = tuple(map(_entry, sent["entries"]))
    told = tuple(map(Question.parse, request.get("told", sent.get("told", []))))
    hand = Code.parse(sent["hand"])
    title = request.get("title", sent.get("title", ""))
    sheet = Sheet(sent["players"], hand, tuple(sent["names"]), entries, title=title, told=told)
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
            {
                "question": question,
                "bits": bits,
                "codes_after": after,
                "exact": exact,
                "win_chance": found.win_chances.get(question),
            }
            for question, bits, after, exact in found.ranking
        ],
        "ranked_by": found.ranked_by,
        "declare": {"code": str(found.declare[0]), "win_chance": found.declare[1]}
        if found.declare
        else None,
        "misanswers": [
            {"entry": entry, "truth": answer_to_json(truth)} for entry, truth in found.misanswers
        ],
    }


def _spelled(entry: Entry) -> CompanionEntry:
    if isinstance(entry, Code):
        return {"wrong": str(entry)}
    seat, question, answer = entry
    return {"who": seat - 1, "question": question, "answer": answer_to_json(answer)}


def _entry(sent: CompanionEntry) -> Entry:
    if sent.keys() == {"wrong"}:
        return Code.parse(sent["wrong"])
    if sent.keys() != {"who", "question", "answer"}:
        raise SheetError(
            "malformed-entry",
            'an entry holds either "who", "question" and "answer", or "wrong" alone',
            "هر یادداشت یا پاسخ یک حریف به یک سؤال است، یا یک حدس نادرست",
        )
    said = sent["answer"]
    answer = tuple(said) if isinstance(said, list) else said
    return Fact(sent["who"] + 1, Question(sent["question"]), answer)
