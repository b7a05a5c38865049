"""Speech, suspense, the end scene and sound."""

import re

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.player import start_game

# Keeps each state of the page in which a declaration is in suspense.
WATCH_SUSPENSE = """
    window.inSuspense = [];
    new MutationObserver(() => {
        if (document.querySelector(".suspense[data-state=waiting]"))
            inSuspense.push([document.querySelector(".board").dataset.moves, document.title]);
    }).observe(document, {subtree: true, childList: true, attributes: true});
"""
FEEL = """
    window.felt = [];
    navigator.vibrate = () => felt.push("buzz");
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => felt.push("note");
"""


def pair(site, visitor, **choices):
    people = [visitor(site), visitor(site)]
    for person in people:
        person.page.add_init_script(WATCH_SUSPENSE + FEEL)
    return start_game(people, ["Sara", "Ali"], **choices)


def test_a_win_is_held_in_suspense_once_and_its_race_can_be_asked_for_again(site, visitor):
    first, second = pair(site, visitor)
    page = first.page
    first.ask()
    expect(page.locator(".opposite .utterance b")).to_be_visible()
    second.declare(right=False)
    failure = {"error": {"code": "damaged", "message": "Damaged."}}
    page.route("**/race", lambda route: route.fulfill(status=500, json=failure))
    first.declare()
    expect(page.locator(".finale.won h2")).to_have_text("You won!")
    expect(second.page.locator(".finale.lost .closeness")).to_contain_text("You still had")
    held = page.evaluate("inSuspense")
    assert {moves for moves, _ in held} == {"1", "2"}
    assert not any("won" in title for _, title in held)

    first.sees("The chart of the race didn't load.")
    page.unroute("**/race")
    first.tap("Try again")
    expect(page.locator(".plot polyline")).to_have_count(2)
    expect(first.button("Play again")).to_be_visible()
    inspect(first, "finale")
    for width, height in ((360, 560), (640, 360)):
        page.set_viewport_size({"width": width, "height": height})
        for part in (".cast", ".reveal", ".plot", ".ways-on"):
            expect(page.locator(f".finale {part}")).to_be_in_viewport(ratio=0.99)

    page.reload()
    expect(page.locator(".finale:not(.fresh)")).to_be_visible()
    assert page.evaluate("inSuspense") == []


def test_the_result_shows_even_if_its_scene_never_arrives(site, visitor):
    me = visitor(site)
    me.page.route("**/Finale-*.js", lambda route: route.abort())
    me.play_bot()
    me.resign()
    expect(me.page.locator(".plain-end")).to_contain_text("You resigned.")
    expect(me.button("Play again")).to_be_visible()
    expect(me.button("The result")).to_have_count(0)


def test_sound_is_offered_in_one_game_and_marks_a_game_that_starts_on_my_turn(site, visitor):
    first, second = pair(site, visitor)
    page = second.page
    before = page.locator(".sheet").bounding_box()
    assert page.evaluate("felt") == []
    second.tap("Sound?")
    expect(second.button("Sound?")).to_have_attribute("aria-pressed", "true")
    assert page.locator(".sheet").bounding_box() == before
    first.resign()
    first.tap("Play again")
    second.sees("wants a rematch")
    expect(second.button("Play again")).to_be_visible()
    page.evaluate("felt.length = 0")
    second.tap("Play again")
    expect(page).to_have_title(re.compile("Your turn"))
    page.wait_for_function("() => felt.includes('buzz') && felt.includes('note')")
    expect(second.button("Sound?")).to_have_count(0)
