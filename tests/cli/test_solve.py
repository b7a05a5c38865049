import json

import pexpect
import pytest

from tests.cli.running import assert_refused, ramz
from tests.cli.serving import PATIENCE, RAMZ, environment
from tests.companion.sheets import HIDDEN_SLIP, NEIGHBORS, ONE_FIVE, THREE_HANDS, TWO_RUNS

CLASH = f"# Friday\n\n{NEIGHBORS}Sara where-8 E\n"


def solve(folder, sheet, *flags):
    return ramz(folder, "solve", "-", *flags, stdin=sheet)


def rows(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_json_lists_every_candidate_likeliest_first(tmp_path):
    (tmp_path / "sheet.txt").write_text(ONE_FIVE, encoding="utf-16")
    result = ramz(tmp_path, "solve", "sheet.txt", "--json", "--codes", 1)
    data = json.loads(result.stdout)
    assert (result.returncode, data["codes"], data["deals"], data["suspects"]) == (0, 4, 6, [])
    assert data["candidates"][0] == {"code": "0b 5g 6w 8w 9b", "deals": 2}
    assert [candidate["deals"] for candidate in data["candidates"]] == [2, 2, 1, 1]
    assert data["slots"]["target"][:2] == [["0b", "0w"], ["1b", "5g"]]


def test_an_impossible_sheet_exits_1_and_names_lines(tmp_path):
    result = solve(tmp_path, CLASH, "--json")
    data = json.loads(result.stdout)
    assert (result.returncode, data["codes"], data["candidates"]) == (1, 0, [])
    assert (data["suspects"], data["could_be"]) == ([9], {"9": [[]]})
    result = solve(tmp_path, CLASH)
    assert (result.returncode, rows(result)[-1]) == (1, "9 Sara where-8 E none")


def test_the_last_code_is_declared_and_no_card_is_ranked(tmp_path):
    assert rows(solve(tmp_path, NEIGHBORS))[-1] == "Declare 0b 3b 3w 4w 9b."


def test_a_piped_report_is_plain_text(tmp_path):
    result = solve(tmp_path, TWO_RUNS.replace("Ali", "[red]\x1b[2J"), "--cards", "where-8,range")
    assert "\x1b" not in result.stdout
    shown = rows(result)
    assert "2 codes left, in 2 deals." in shown
    assert "center 1w 3b 5g 5g 6b 6 6w 8b" in shown
    assert "1w 5g 6b 6w 8b 1 50%" in shown
    assert any(row.startswith("[red] [2J 2b 2w") for row in shown)
    assert shown[-3] == "where-8 1.00 1.0"


def test_the_report_begins_with_what_was_understood(tmp_path):
    sheet = "Friday\nme 1w 2w 3b 4w 9b\ncard,Sara,Ali,me\nrange,7,,8\nsum-all,25,23,\n# range 2"
    assert rows(solve(tmp_path, sheet, "--show", "warnings"))[:4] == [
        "Friday",
        "3 players. You hold 1w 2w 3b 4w 9b",
        "Answers: Sara (2), Ali (1), you (1).",
        "Not counted: line 6.",
    ]
    persian = solve(tmp_path, sheet, "--lang", "fa", "--cards", "where-0").stdout
    assert "پاسخ‌ها: \u2068Sara\u2069 (۲)، \u2068Ali\u2069 (۱)، تو (۱)." in persian
    refused = solve(tmp_path, f"{sheet}\nrange,7,7,7", "--lang", "fa")
    assert (refused.returncode, refused.stderr[:12]) == (2, "ramz: خط ۷: ")


def test_the_report_names_a_doubt_before_the_count(tmp_path):
    sheet = "players 3\nme 1w 2w 3b 4w 9b\nAmir range 7\nAmin sum-all 20"
    doubt = "'Amir' and 'Amin' were read as two opponents"
    assert rows(solve(tmp_path, sheet, "--show", "sheet"))[2] == f"Line 4: {doubt}."
    data = json.loads(solve(tmp_path, sheet, "--show", "sheet", "--json").stdout)
    assert data["doubts"] == [{"line": 4, "reading": doubt}]


def test_json_tells_apart_the_answers_of_one_row(tmp_path):
    sheet = "me 1w 2w 3b 4w 9b\ncard,Sara,Ali\nwhere-4,A,A"
    data = json.loads(solve(tmp_path, sheet, "--json").stdout)
    assert (data["players"], data["answers"], data["suspects"]) == (3, [1, 1], [3, 3])
    assert [(it["line"], it["says"]) for it in data["suspect_entries"]] == [
        (3, "Sara where-4 A"),
        (3, "Ali where-4 A"),
    ]


def test_a_terminal_gets_colored_tiles_unless_it_asks_for_none(tmp_path):
    (tmp_path / "sheet.txt").write_text(THREE_HANDS)

    def printed(no_color):
        variables = environment(TERM="xterm-256color", NO_COLOR=no_color)
        arguments = [*map(str, RAMZ[1:]), "solve", "sheet.txt"]
        with pexpect.spawn(str(RAMZ[0]), arguments, PATIENCE, cwd=tmp_path, env=variables) as child:
            return child.read().decode()

    assert "m0w\x1b[0m" in printed("")
    assert "and 37 more" in (colorless := printed("1"))
    assert "\x1b" not in colorless


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_lower_levels_do_not_give_the_code_away(tmp_path, flags):
    assert "4w" in solve(tmp_path, NEIGHBORS, *flags).stdout
    assert "4w" not in solve(tmp_path, NEIGHBORS, "--show", "warnings", *flags).stdout
    result = solve(tmp_path, CLASH, "--show", "sheet", *flags)
    assert (result.returncode, "4w" in result.stdout, "25" in result.stdout) == (0, False, True)


@pytest.mark.parametrize("hand", ["sara: 1b 1w 2w 5 6w", "1b 1w 2w 5g 6w"])
def test_revealed_tiles_show_the_slip(tmp_path, hand):
    assert rows(solve(tmp_path, HIDDEN_SLIP, "--reveal", hand))[-1] == "4 Sara same-color AB CDE BC"


@pytest.mark.parametrize(
    ("sheet", "flags", "cause"),
    [
        (TWO_RUNS.replace("sum-all", "sum-al"), [], "line 5: 'sum-al' is not a question"),
        ("me 0b \x1b[2J", [], "line 1:"),
        ("", [], "doesn't give your tiles"),
        ("#" * 70_000, [], "too large"),
        (TWO_RUNS, ["--cards", "rang"], "did you mean range?"),
        (TWO_RUNS, ["--reveal", "Roya 0w 1b 2b 3b 4w"], "takes a name (Sara, Ali)"),
        (TWO_RUNS, ["--show", "all"], "--show"),
    ],
    ids=range(7),
)
def test_bad_input(tmp_path, sheet, flags, cause):
    assert_refused(solve(tmp_path, sheet, *flags), cause)
