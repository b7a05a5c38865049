"""The table on small, wide and notched screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import start_game

# Width, height, and the insets that a notch and the home bar take.
SCREENS = [
    (360, 560, {}),
    (360, 640, {}),
    (390, 844, {"top": 47, "bottom": 34}),
    (640, 360, {}),
    (844, 390, {"left": 47, "right": 47, "bottom": 21}),
    (1024, 620, {}),
]
NAMES = ["Sara", "محمدرضا حسین‌زاده اصفهان", "Wolfgang Amadeus Mozart", "Nima"]

_FAULTS = """({top = 0, right = 0, bottom = 0, left = 0}) => {
    const page = document.documentElement;
    const faults = page.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    const board = document.querySelector(".board");
    if (board && page.scrollHeight > innerHeight) faults.push("the page scrolls");
    for (const part of document.querySelectorAll("main :is(button, a, .paper, .card > *)")) {
        const box = part.getBoundingClientRect();
        if (!box.width || part.parentElement.closest(".paper")) continue;
        const name = part.outerHTML.slice(0, 100);
        if (box.left < left || box.right > innerWidth - right) faults.push(`off a side: ${name}`);
        if (!board) continue;
        if (box.top < top || box.bottom > innerHeight - bottom) faults.push(`off an end: ${name}`);
        const card = part.closest(".card")?.getBoundingClientRect();
        if (card && (box.top < card.top || box.bottom > card.bottom + 1))
            faults.push(`off its card: ${name}`);
        const hit = document
            .elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2)
            .find((found) => !found.closest(".shield"));
        if (!card && !part.contains(hit)) faults.push(`covered: ${name}`);
    }
    return faults;
}"""


def faults_on_screens(page, devtools):
    page.evaluate("document.fonts.ready")
    faults = []
    for width, height, insets in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        faults += [f"{width}x{height}: {fault}" for fault in page.evaluate(_FAULTS, insets)]
    return faults


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (3, "en"), (4, "fa")])
def test_nothing_is_off_the_screen_or_covered(site, visitor, players, language):
    people = [visitor(site, language) for _ in range(players)]
    first, second, *_ = start_game(people, NAMES[:players], clock=86400)
    first.ask()
    assert second.await_turn()
    page = second.page
    devtools = page.context.new_cdp_session(page)
    assert faults_on_screens(page, devtools) == []
    page.locator("[data-card]").last.click()
    expect(page.locator("[data-ask]").first).to_be_visible()
    assert faults_on_screens(page, devtools) == []
    second.slot(0).click()
    expect(page.locator(".board.thinking")).to_be_visible()
    assert faults_on_screens(page, devtools) == []
    second.tap("Declare", "اعلام رمز")
    expect(second.button("Declare it", "اعلام کن")).to_be_visible()
    assert faults_on_screens(page, devtools) == []


def test_other_pages_keep_clear_of_a_notch(site, visitor):
    page = visitor(site).page
    page.goto("/how-to-play")
    expect(page.locator(".card-list")).to_be_attached()
    page.set_viewport_size({"width": 500, "height": 320})
    insets = {"left": 47, "right": 47}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    assert page.evaluate(_FAULTS, insets) == []
