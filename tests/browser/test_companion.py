"""The companion for the boxed game, by tapping."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.player import shown
from tests.companion.sheets import THREE_HANDS, TWO_RUNS


def answer(person, text):
    person.page.locator(".answer-picker").get_by_role("button", name=text, exact=True).click()


def enter(person, question, *answers):
    person.page.locator(f"[data-question='{question}']").click()
    for text in answers:
        answer(person, text)


def unfold(person, english, persian=None):
    person.page.locator("summary", has_text=person.say(english, persian)).click()


def read(person, text):
    person.page.goto("/companion")
    unfold(person, "Paste or open", "چسباندن یا باز کردن")
    person.page.locator("textarea").fill(text)
    person.tap("Read the text", "خواندن متن")


def take(person):
    person.tap("Take this sheet", "همین برگه را بساز")


def paste(person, text):
    read(person, text)
    take(person)


def test_a_game_at_a_real_table_with_one_misspoken_answer(site, visitor):
    me = visitor(site)
    page = me.page
    page.goto("/")
    me.follow("For the boxed game")
    page.get_by_label("Opponent 1").fill("Sara, #1 <b>")
    me.tap("Start the sheet")
    me.sees("Pick your 5 tiles")
    me.pick(["8w", "0w", "2w", "7b", "8b"], within=".code-picker")
    me.tap("Start the sheet")

    page.locator("[data-question=sum-all]").click()
    expect(page.locator(".own-answer b")).to_have_text("25")
    offered = page.locator(".answer-picker button").all_inner_texts()
    assert (offered[0], offered[-1]) == ("4", "41")
    me.tap("Close")
    enter(me, "sum-white", "7")
    enter(me, "range", "9")
    enter(me, "same-color", "AB CD")
    enter(me, "consecutive", "CD")
    me.sees("All the answers fit together")
    expect(page.locator(".candidates, .helped")).to_have_count(0)

    enter(me, "count-odd", "4")
    expect(page.locator(".suspects li", has_text="How many odd?")).to_contain_text("been: 3")
    page.locator("[value=sheet]").check()
    expect(page.get_by_role("alert")).to_have_count(0)
    me.settle(4, "9b")
    page.reload()
    expect(me.slot(4).locator(".tile")).to_have_text("9")
    page.locator("[value=everything]").check()
    page.locator(".entries .suspect", has_text="How many odd?").click()
    answer(me, "3")
    expect(page.locator(".candidates li")).to_have_count(1)
    assert shown(page.locator(".candidates li")) == "0b 3b 3w 4w 9b"
    me.sees("Declare it!")
    expect(page.locator(".ranking")).to_have_count(0)

    me.strip("1b").click()
    expect(me.strip("1b")).to_have_attribute("aria-pressed", "true")
    me.tap("Undo")
    expect(me.strip("1b")).to_have_attribute("aria-pressed", "false")
    me.tap("Undo")
    me.sees("can't all be true")
    unfold(me, "After the game")
    me.pick(["0w", "3b", "3w", "4w", "9b"], within=".audit")
    page.reload()
    expect(page.locator(".audit .alert")).to_contain_text("0 white is among your own tiles")
    me.sees("can't all be true")
    me.pick(["0b", "3b", "3w", "4w", "9b"], within=".audit")
    expect(page.locator(".audit .alert")).to_have_text(
        "Sara, #1 <b> (How many odd?): 4 — the truth was: 3"
    )
    inspect(me, "companion-audit")


def test_a_table_of_four_and_deleting_its_sheet(site, visitor, language):
    me = visitor(site, language)
    page = me.page
    paste(me, THREE_HANDS.replace("Nima", "محمدرضا کریمی"))
    page.locator("[value=everything]").check()
    expect(page.locator(".codes-left")).to_have_text(me.say("47", "۴۷"))
    unfold(me, "Codes left", "رمزهای ممکن")
    expect(page.locator(".candidates li")).to_have_count(47)
    page.locator("[data-question=same-color]").click()
    assert "E" not in "".join(page.locator(".answer-picker button").all_inner_texts())
    for runs in ("AB", "AB CD", "BC"):
        answer(me, runs)
    expect(page.locator(".candidates li")).to_have_count(2)
    inspect(me, "companion-four")

    unfold(me, "The sheet as text", "متن برگه")
    page.get_by_role("button", name=me.say("Delete this", "پاک کردن این")).dblclick()
    me.tap("Yes, delete it", "بله، پاک کن")
    expect(page.locator(".code-picker")).to_have_count(1)
    expect(page.locator(".recent li")).to_have_count(0)


def test_a_pasted_sheet_shows_everything_and_can_be_saved_and_opened(
    site, visitor, language, tmp_path
):
    me = visitor(site, language)
    page = me.page
    read(me, TWO_RUNS.replace("sum-all", "sum-al"))
    expect(page.get_by_role("alert")).to_contain_text("sum-all")
    expect(page.get_by_role("alert")).to_contain_text(me.say("5", "۵"))
    page.go_back()
    inspect(me, "companion-start")
    page.locator("textarea").fill("Friday night\n" + TWO_RUNS)
    me.tap("Read the text", "خواندن متن")
    take(me)
    page.locator("[value=everything]").check()
    expect(page.locator(".candidates li")).to_have_count(2)
    unfold(me, "What to ask", "چه بپرسم")
    expect(page.locator(".on-table .chip")).to_have_count(21 - 8)
    page.locator(".on-table .chip").nth(1).click()
    page.locator(".on-table .chip").nth(5).click()
    expect(page.locator(".ranking li")).to_have_count(3)
    inspect(me, "companion-everything")

    page.locator("[data-question=sum-right]").click()
    inspect(me, "companion-answer")
    answer(me, me.say("20", "۲۰"))
    me.tap("Didn't answer", "پاسخ نداد")
    expect(page.locator(".suspects li").first).to_be_in_viewport()
    inspect(me, "companion-warning")
    me.tap("Undo", "لغو آخرین یادداشت")
    expect(page.locator(".ranking[aria-busy=false] li")).to_have_count(3)
    me.tap("I declared and was wrong", "حدسم نادرست بود")
    me.pick(["1w", "3b", "5g", "6b", "6w"], within="dialog")
    me.tap("Save", "ذخیره")
    expect(page.locator(".candidates li")).to_have_count(1)

    unfold(me, "The sheet as text", "متن برگه")
    with page.expect_download() as saved:
        me.tap("Save as a file", "ذخیره در فایل")
    file = tmp_path / "sheet.txt"
    file.write_text(saved.value.path().read_text(encoding="utf-8"), encoding="utf-16")
    page.goto("/companion")
    page.locator("[type=file]").set_input_files(file)
    take(me)
    assert shown(page.locator(".candidates li")) == "1w 5g 6b 6w 8b"
    expect(page.locator("h1")).to_contain_text("Friday night")
    page.goto("/companion")
    expect(page.locator(".recent li")).to_have_count(2)


def test_entries_made_offline_are_kept_and_checked_later(site, visitor):
    me = visitor(site)
    paste(me, "me 0w 2w 7b 8b 8w\nsum-all 12")
    me.sees("All the answers fit together")
    me.page.context.set_offline(True)
    me.page.locator("[data-question=sum-left]").click()
    expect(me.page.locator(".own-answer b")).to_have_text("9")
    answer(me, "20")
    me.sees("Saved here")
    expect(me.page.get_by_text("fit together")).to_have_count(0)
    me.page.context.set_offline(False)
    me.sees("can't all be true")
