"""Thinking on the sheet: clues, cases, holders and the strip."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.player import shown, start_game


def saved(player, text):
    return player.page.expect_response(
        lambda reply: reply.request.method == "PUT" and text in reply.request.post_data
    )


def test_cases_are_tapped_in_kept_and_declared(site, visitor):
    me, _ = start_game([visitor(site), visitor(site)], ["Sara", "Ali"], help="paper")
    page = me.page
    me.tap("New case")
    for tile in ["0b", "1b", "5g", "6b", "9b", "1b", "1b", "4b", "7b", "9b"]:
        me.strip(tile).click()
    me.button("Case 1 — C: 5").click()
    with saved(me, '"struck":true'):
        me.tap("Strike out")
    inspect(me, "sheet-cases")

    page.evaluate("for (const key in localStorage) if (/notes/.test(key)) delete localStorage[key]")
    page.reload()
    expect(page.locator(".case .columns")).to_have_text(["01569", "11479"])
    expect(me.button("Case 1 — struck out — A: 0")).to_be_visible()
    me.strip("4w").click()
    me.button("Case 2 — A: 1").click()
    me.tap("Declare…")
    me.strip("9w").click()
    me.slot(0).click()
    me.tap("Declare")
    me.strip("7b").click()
    expect(me.button("Declare it")).to_be_enabled()
    assert shown(page.locator(".pen-tools .code")) == "1b 1w 4b 7b 9w"

    page.go_back()
    expect(page.locator(".pen-tools")).to_have_count(0)
    me.tap("Undo")
    expect(me.strip("4w")).to_have_attribute("aria-pressed", "false")


def test_clues_stay_put_under_notes_and_a_new_one_comes_into_view(site, visitor):
    me, rival = start_game([visitor(site), visitor(site)], ["Sara", "Ali"], help="paper")
    page, clues = me.page, me.page.locator(".clue")
    page.set_viewport_size({"width": 360, "height": 560})
    for player in (me, rival) * 7:
        player.ask()
    me.await_moves(14)
    expect(clues).to_have_count(7)
    expect(clues.last).to_be_in_viewport(ratio=0.9)
    expect(clues.first).not_to_be_in_viewport(ratio=0.9)

    clues.first.get_by_role("button").first.click()
    expect(page.locator(".slots .lit").first).to_be_visible()
    clues.first.locator(".tick").click()
    me.settle(1, "3b")
    expect(me.button("B: 3 black")).to_be_visible()
    expect(page.locator(".clue.ticked")).to_be_in_viewport(ratio=0.9)
    me.ask()
    expect(clues.nth(7)).to_be_in_viewport(ratio=0.9)


def test_four_hands_fit_a_small_phone_and_the_strip_names_holders(site, visitor):
    people = [visitor(site, "fa") for _ in range(4)]
    me, *_ = start_game(people, ["Hossein", "Hooman", "هما", "هومن"], help="paper")
    me.ask()
    me.page.locator(".whose").last.click()
    me.strip("9w").click()
    me.slot(0, (me.seat + 1) % 4).click()
    me.page.keyboard.type("15")
    expect(me.page.locator(".places .own")).to_have_text(["۱", "۵"])
    expect(me.strip("9w").locator(".holder")).to_be_visible()
    inspect(me, "sheet-four")
    me.page.set_viewport_size({"width": 360, "height": 560})
    for part in (".rival-hands", ".paper.sheet", ".strip", ".pen-tools"):
        expect(me.page.locator(part)).to_be_in_viewport(ratio=0.99)
