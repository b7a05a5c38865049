import pytest

from ramz.server.limits import SOLVING, Limits
from tests.companion.sheets import HIDDEN_SLIP, NEIGHBORS, ONE_FIVE, TWO_RUNS
from tests.server.clients import PERSIAN, ok, use_up


def parsed(http, text):
    return ok(http.post("/api/companion/parse", content=text))


def solving(http, sheet, show="everything", **more):
    return http.post("/api/companion/solve", json={"sheet": sheet, "show": show, **more})


def test_a_file_becomes_a_sheet_and_the_same_text_again(http):
    text = TWO_RUNS + "wrong 1w 3b 5g 6b 6w\n"
    sheet = parsed(http, text.encode("utf-16"))
    assert (sheet["players"], sheet["names"]) == (3, ["Sara", "Ali"])
    assert sheet["entries"][-2:] == [
        {"who": 1, "question": "where-2", "answer": ["A", "B"]},
        {"wrong": "1w 3b 5g 6b 6w"},
    ]
    report = ok(solving(http, sheet))
    assert report["text"] == text
    assert report["candidates"] == [{"code": "1w 5g 6b 6w 8b", "chance": 1}]


def test_everything_has_chances_slots_and_the_cards_asked_for(http):
    sheet = parsed(http, ONE_FIVE)
    report = ok(solving(http, sheet, cards=["where-8-9", "where-5"]))
    assert [candidate["chance"] for candidate in report["candidates"]] == [1 / 3] * 2 + [1 / 6] * 2
    assert (report["help"]["rows"]["target"][1], report["deals"]) == (["1b", "5g"], 6)
    assert [worth["question"] for worth in report["ranking"]] == ["where-5", "where-8", "where-9"]
    assert len(ok(solving(http, sheet, cards=[]))["ranking"]) == 21
    assert ok(solving(http, sheet))["ranking"] == []


@pytest.mark.parametrize("show", ["sheet", "warnings"])
def test_the_lower_levels_send_nothing_that_depends_on_the_code(http, show):
    solved, blank = parsed(http, NEIGHBORS), parsed(http, "me 0w 2w 7b 8b 8w")
    first, second = (ok(solving(http, sheet, show, cards=[])) for sheet in (solved, blank))
    assert first | {"text": ""} == second | {"text": ""}


def test_a_clash_names_entries_but_no_tiles(http):
    sheet = parsed(http, NEIGHBORS + "Sara where-8 E")
    report = ok(solving(http, sheet, "warnings"))
    assert (report["possible"], report["help"], report["candidates"]) == (False, None, [])
    assert report["suspects"] == [{"entry": 4, "could_be": [[]]}]
    assert ok(solving(http, sheet, "sheet"))["suspects"] == []


def test_revealed_tiles_show_who_misanswered(http):
    report = ok(solving(http, parsed(http, HIDDEN_SLIP), "sheet", revealed=["1b 1w 2w 5g 6w"]))
    assert report["misanswers"] == [{"entry": 1, "truth": ["BC"]}]


def test_a_typo_is_explained_in_the_players_language(http):
    text = TWO_RUNS.replace("sum-all", "sum-al")
    reply = http.post("/api/companion/parse", content=text, headers=PERSIAN)
    assert (reply.status_code, reply.json()["error"]) == (422, "unknown-question")
    assert reply.json()["message"].startswith("خط ۵: ")
    assert http.post("/api/companion/parse", content="#" * 70_000).status_code == 413


def previewed(http, content):
    return ok(http.post("/api/companion/preview", content=content))


def test_a_preview_has_each_line_with_what_it_gave(http):
    rows = ["Friday night", "players 2", "", "me 0w 2w 7b 8b 8w", "me range 8", "Sara range 9"]
    preview = previewed(http, "\r\n".join(rows))
    assert [line["text"] for line in preview["lines"]] == rows
    assert [line["entries"] for line in preview["lines"]] == [[], [], [], [], [], [0]]
    states = [line["states"] for line in preview["lines"]]
    assert states == [["title"], ["players"], [], ["hand"], ["told"], []]
    assert (preview["sheet"], preview["refusal"]) == (parsed(http, "\n".join(rows)), None)
    assert (preview["sheet"]["title"], preview["sheet"]["told"]) == ("Friday night", ["range"])


def test_a_preview_says_where_its_reading_is_in_doubt(http):
    hand, answer = previewed(http, "me 0w 2w 7b 8b 8w\nsum-black نه")["lines"]
    assert hand["doubts"] == []
    assert ["as 0, not as 9" in doubt["en"] for doubt in answer["doubts"]] == [True]


def test_a_tables_row_gives_several_entries_and_the_title_is_written_back(http):
    preview = previewed(http, "Friday\nplayers 3\nme 0w 2w 7b 8b 8w\nquestion,Sara,Ali\nrange,9,4")
    assert preview["lines"][-1]["entries"] == [0, 1]
    assert parsed(http, ok(solving(http, preview["sheet"], "sheet"))["text"]) == preview["sheet"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1256"])
def test_a_refused_file_comes_back_decoded_with_its_line(http, encoding):
    rows = ["me 0w 2w 7b 8b 8w", "سارا sum-all 99", "سارا range 9"]
    preview = previewed(http, "\r\n".join(rows).encode(encoding))
    refusal = preview["refusal"]
    assert ([line["text"] for line in preview["lines"]], preview["sheet"]) == (rows, None)
    assert (refusal["error"], refusal["line"]) == ("impossible-answer", 2)
    assert (refusal["en"][:7], refusal["fa"][:5]) == ("line 2:", "خط ۲:")


def test_a_preview_may_have_no_line_to_blame_or_no_text_at_all(http):
    assert previewed(http, "Sara range 9")["refusal"]["line"] is None
    reply = http.post("/api/companion/preview", content=b"PK\3\4" + bytes(40))
    assert (reply.status_code, reply.json()["error"]) == (422, "not-text")


def said(question, answer, who=0):
    return {"entries": [{"who": who, "question": question, "answer": answer}]}


@pytest.mark.parametrize(
    ("changes", "more", "error"),
    [
        ({"hand": "0b 1b 2b 3b"}, {}, "code-length"),
        ({"names": []}, {}, "names"),
        ({"entries": [{"who": 0}]}, {}, "malformed-entry"),
        ({"entries": [{"wrong": "0b 1b 2b 3b"}]}, {}, "code-length"),
        ({"entries": [{"wrong": "0b 1b 2b 3b 4b"}] * 501}, {}, "too-many-lines"),
        (said("range", 3, who=1), {}, "unknown-opponent"),
        (said("range", 3, who=-1), {}, "unknown-opponent"),
        (said("sum-all", 99), {}, "impossible-answer"),
        (said("count-odd", True), {}, "impossible-answer"),
        (said("c-above-4", 1), {}, "impossible-answer"),
        (said("where-1", ["Z"]), {}, "impossible-answer"),
        ({}, {"cards": ["where-1"]}, "unknown-card"),
        ({}, {"revealed": ["0w 1b 2b 3b 4b"]}, "repeated-tile"),
        ({}, {"revealed": [None, "0b 1b 2b 3b 4b"]}, "unknown-seat"),
    ],
)
def test_a_malformed_request_is_refused(http, changes, more, error):
    reply = solving(http, parsed(http, NEIGHBORS) | changes, **more)
    assert (reply.status_code, reply.json()["error"]) == (422, error)


def test_both_routes_share_a_rate_limit(http):
    http.app.state.services.limits = Limits(True, lambda: 0)
    use_up(http, SOLVING, leave=2)
    sheet = parsed(http, NEIGHBORS)
    assert [solving(http, sheet).status_code for _ in range(2)] == [200, 429]
    assert http.post("/api/companion/parse", content=NEIGHBORS).status_code == 429
