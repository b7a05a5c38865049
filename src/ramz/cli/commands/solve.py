"""`ramz solve`: what follows from a note sheet."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ramz.cli.files import read_input
from ramz.rules import Code, Json, Seat, answer_to_json
from ramz.text import RamzError, isolate, quote

if TYPE_CHECKING:
    from ramz.companion import Findings, Sheet

IMPOSSIBLE = 1


def solve(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A note sheet, or - for standard input.")
    ],
    show: Annotated[
        Literal["sheet", "warnings", "everything"],
        typer.Option(
            metavar="LEVEL",
            help="sheet: your own answers. warnings: whether the answers fit. Or everything.",
        ),
    ] = "everything",
    cards: Annotated[
        str, typer.Option(metavar="CARD,CARD...", help="Rank only these face-up cards.")
    ] = "",
    reveal: Annotated[
        list[str] | None,
        typer.Option(
            metavar="'NAME TILES'", help="After the game: check a hand's answers. May be repeated."
        ),
    ] = None,
    codes: Annotated[
        int, typer.Option(min=0, metavar="N", help="How many of the codes left to list.")
    ] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every code.")] = False,
    lang: Annotated[
        Literal["en", "fa"], typer.Option(help="The language of the report: English or Persian.")
    ] = "en",
) -> None:
    """Solve a note sheet from a game with the box. Exits 1 if its answers can't all be true."""
    from ramz.companion import MAX_BYTES, examine, parse
    from ramz.companion.parsing.spelling import read_cards
    from ramz.companion.parsing.words import split

    try:
        sheet = parse(read_input(file, MAX_BYTES))
        revealed = dict(_revealed(sheet, text) for text in reveal or [])
        found = examine(sheet, show, read_cards(split(cards)), revealed)
    except RamzError as error:
        raise RamzError(error.code, error.text.say(lang), error.text.fa) from None
    if as_json:
        print(json.dumps(_to_json(sheet, found)))
    else:
        from ramz.cli.sheet_report import SheetReport

        SheetReport(sheet, found, lang).print(codes, audited=bool(revealed))
    if found.possible is False:
        raise typer.Exit(IMPOSSIBLE)


def _revealed(sheet: Sheet, text: str) -> tuple[Seat, Code]:
    from ramz.companion.parsing.spelling import read_code
    from ramz.companion.parsing.words import joined, split

    words = split(text)
    seats = {joined(split(sheet.name(seat))): seat for seat in sheet.opponents}
    for end in reversed(range(1, len(words))):
        if seat := seats.get(joined(words[:end])):
            return seat, read_code(words[end:], sheet.players)
    if len(sheet.opponents) == 1:
        return 1, read_code(words, sheet.players)
    names = ", ".join(map(sheet.name, sheet.opponents))
    raise RamzError(
        "unknown-name",
        f"--reveal takes a name ({names}) and then tiles, not {quote(text)}",
        f"اول یکی از این نام‌ها را بنویس و بعد کاشی‌ها را: {isolate(names)}",
    )


def _to_json(sheet: Sheet, found: Findings) -> Json:
    from ramz.companion.writer import write_entry
    from ramz.inference import exact_marks

    def described(at: int) -> Json:
        return {"line": sheet.lines[at], "says": write_entry(sheet, sheet.entries[at])}

    data: Json = {}
    if solution := found.solution:
        data = {
            "codes": solution.codes,
            "deals": solution.deals,
            "candidates": [
                {"code": str(code), "deals": deals} for code, deals in solution.candidates()
            ],
            "slots": {
                str(seat or "target"): [sorted(map(str, tiles)) for tiles in row]
                for seat, row in exact_marks(solution).rows.items()
            },
            "ranking": [
                {**worth._asdict(), "win_chance": found.win_chances.get(worth.question)}
                for worth in found.ranking
            ],
            "ranked_by": found.ranked_by,
            "declare": found.declare
            and {"code": str(found.declare[0]), "win_chance": found.declare[1]},
        }
    elif found.possible is False:
        data = {"codes": 0, "deals": 0, "candidates": []}
    return data | {
        "possible": found.possible,
        "suspects": [sheet.lines[entry] for entry, _ in found.suspects],
        "could_be": {
            sheet.lines[entry]: [answer_to_json(answer) for answer in answers]
            for entry, answers in found.suspects
        },
        "misanswers": {sheet.lines[at]: answer_to_json(truth) for at, truth in found.misanswers},
        "suspect_entries": [
            described(at) | {"could_be": [*map(answer_to_json, answers)]}
            for at, answers in found.suspects
        ],
        "misanswer_entries": [
            described(at) | {"truth": answer_to_json(truth)} for at, truth in found.misanswers
        ],
        "players": sheet.players,
        "names": sheet.names,
        "answers": sheet.answer_counts,
        "skipped": sheet.skipped,
        "doubts": [{"line": line, "reading": doubt.en} for line, doubt in sheet.doubts],
        "own_answers": {asked: answer_to_json(said) for asked, said in found.own_answers.items()},
    }
