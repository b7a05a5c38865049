"""An open hint on a small screen: what it marks is in view, and it never outlives its premises."""

from playwright.sync_api import expect

from ramz.coach import puzzles


def test_a_hints_answer_is_in_view_on_a_short_screen(site, visitor):
    me = visitor(site)
    me.page.set_viewport_size({"width": 360, "height": 560})
    me.page.goto("/puzzles/hard/3")
    sheet, marked = me.page.locator(".paper.sheet"), me.page.locator(".answers mark")
    # From either end of the list, so that one of the two has to scroll.
    for top in (0, 1000):
        sheet.evaluate("(sheet, top) => sheet.scrollTop = top", top)
        me.tap("Hint")
        expect(marked).to_be_in_viewport(ratio=1)
        me.tap("Show me")
        expect(me.button("Write it down")).to_be_visible()
        expect(marked).to_be_in_viewport(ratio=1)
        me.tap("Close")


def test_answers_that_lie_far_apart_are_brought_together(site, visitor):
    me = visitor(site)
    me.page.set_viewport_size({"width": 360, "height": 560})
    me.page.goto("/puzzles/hard/3")
    rows = me.page.locator(".answers .move")
    expect(rows.first).to_be_visible()

    def point_at_both_ends(route):
        ends = [{"move": move, "seat": 1} for move in (0, last)]
        route.fulfill(json=route.fetch().json() | {"clues": ends})

    last = rows.count() - 1
    me.page.route("**/hint", point_at_both_ends)
    me.tap("Hint")
    me.tap("Show me")
    for row in (rows.first, rows.last):
        expect(row).to_be_in_viewport(ratio=0.9)
    me.tap("Close")
    expect(rows.nth(1)).to_be_visible()


def test_a_hint_closes_when_its_mark_is_corrected(site, visitor):
    me, puzzle = visitor(site), puzzles.puzzle("3", "easy")
    me.page.goto("/puzzles/easy/3")
    me.settle(0, str(puzzle.knowledge.hand[0]))
    me.tap("Hint")
    me.tap("Show me")
    expect(me.button("Rub it out")).to_be_visible()
    me.settle(0, str(puzzle.solution[0]))
    panel = me.page.get_by_role("dialog", name="Hint")
    expect(me.slot(0).locator(".tile")).to_be_visible()
    expect(panel).to_have_count(0)
