"""From a pasted text to a sheet, and the sheet to print."""

import re

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.test_companion import read

SLIP = "Friday night\nme 0w 2w 7b 8b 8w\nسارا sum-all 99\nسارا range 9"


def test_a_refused_line_is_mended_and_no_text_is_lost(site, visitor, tmp_path):
    me = visitor(site, "fa")
    page = me.page
    read(me, SLIP)
    line = page.get_by_label("خط ۳", exact=True)
    expect(line).to_have_value("سارا sum-all 99")
    inspect(me, "paste-refused")
    line.fill("سارا sum-all 20")
    page.reload()
    expect(page.locator(".understood")).to_contain_text("سارا۲ پاسخ")
    inspect(me, "paste-understood")

    page.go_back()
    file = tmp_path / "sheet.txt"
    file.write_text(SLIP.replace("Friday", "Sunday"), encoding="cp1256")
    page.locator("[type=file]").set_input_files(file)
    line.fill("")
    page.route("**/preview", lambda route: route.abort())
    me.tap("Read again", "دوباره بخوان")
    me.sees("Connection lost", "اتصال قطع شد")
    page.unroute("**/preview")
    expect(page.locator(".understood")).to_contain_text("سارا۱ پاسخ")
    me.button("Take this sheet", "همین برگه را بساز").dblclick()
    expect(page.locator(".entries .move")).to_have_count(1)

    page.go_back()
    expect(page.locator(".recent li")).to_contain_text("Sunday night")
    expect(page.locator("textarea")).to_have_value(SLIP.replace("99", "20"))


def test_the_printed_sheet_is_one_page_on_either_paper(site, visitor, language):
    me = visitor(site, language)
    page = me.page
    page.goto("/companion")
    me.follow("A sheet to print", "برگه برای چاپ")
    for players, paper in ((2, "A4"), (3, "Letter"), (4, "Letter")):
        page.locator(f"[value='{players}']").check()
        expect(page.locator(".paper-sheet td")).to_have_count(21 * players)
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
