"""A double tap or a held key never makes a move that was not meant."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.player import other_code, start_game
from tests.browser.test_companion import paste, unfold
from tests.companion.sheets import THREE_HANDS

_HOLD_TIMERS = """() => {
    // A press elsewhere ends whatever an earlier tap has set going.
    document.body.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
    const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
    let holding = true;
    window.setTimeout = (work, ms) => {
        const id = set(() => (holding ? held.set(id, work) : work()), ms);
        return id;
    };
    window.clearTimeout = (id) => (held.delete(id), clear(id));
    window.releaseTimers = () => {
        holding = false;
        for (const work of held.values()) work();
        Object.assign(window, {setTimeout: set, clearTimeout: clear});
    };
}"""


def middle(control):
    control.click(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def double_tap(me, control, finger="touch"):
    """Tap, run the block, and tap the same spot again. No timer of the page fires between."""
    page = me.page
    x, y = control if isinstance(control, tuple) else middle(control)
    tap = page.touchscreen.tap if finger == "touch" else page.mouse.click
    page.evaluate(_HOLD_TIMERS)
    tap(x, y)
    yield
    tap(x + 3, y - 2)
    page.evaluate("releaseTimers()")


def hold(me, control, key):
    control.focus()
    for _ in range(6):
        me.page.keyboard.down(key)
    me.page.keyboard.up(key)


def moves_sent(me):
    """A list that gets each move that the page sends from here on."""
    sent = []

    def note(request):
        if request.url.endswith("/moves") and request.post_data_json["move"] not in sent:
            sent.append(request.post_data_json["move"])

    me.page.on("request", note)
    return sent


def test_freeing_a_seat_twice_seats_no_bot(site, visitor):
    sara = visitor(site, has_touch=True)
    sara.open_table("Sara", ["easy", "human"])
    sent = []
    sara.page.on("request", lambda it: it.method == "PUT" and sent.append(it.post_data_json))
    add_bot = sara.page.get_by_role("button", name="Add bot")
    with double_tap(sara, sara.button("Free the seat")):
        expect(add_bot).to_have_count(2)
    sara.tap("Close the table")
    sara.sees("Play the computer")
    assert sent == [{"kind": "human"}]


def last_turn(site, visitor):
    """The second player of two, after the first has been right."""
    people = [visitor(site, has_touch=True), visitor(site, has_touch=True)]
    first, second = start_game(people, ["Sara", "Ali"], rules="equal-turns")
    first.declare()
    expect(second.button("Pass")).to_be_visible()
    return second


def test_a_last_turn_outlives_double_taps_and_held_keys(site, visitor):
    me = last_turn(site, visitor)
    page, sent = me.page, moves_sent(me)
    target = me.game.target(me.game.turn)

    me.slot(0).click()
    me.tap("Sure")
    with double_tap(me, me.strip(target[0])):
        expect(me.slot(0).locator(".tile")).to_be_visible()
    # Pass comes back where the sheet's tools were.
    with double_tap(me, me.button("Done")):
        expect(me.button("Pass")).to_be_visible()
    expect(me.button("Yes, pass")).to_have_count(0)

    for key in ("Enter", "Space"):
        hold(me, me.button("Pass"), key)
        expect(me.button("Yes, pass")).to_be_visible()
        page.keyboard.press("Escape")

    me.tap("Declare")
    me.pick(other_code(target))
    for key in ("Enter", "Space"):
        hold(me, me.button("Declare it"), key)
        me.tap("Not yet")
    with double_tap(me, me.button("Declare it")):
        me.sees("You only get one try")
    me.tap("Not yet")

    me.pick(target)
    me.tap("Declare it")
    me.tap("Yes, declare")
    me.await_moves(2)
    assert sent == [{"declare": str(target)}]


def test_a_double_tap_skips_no_step_and_asks_no_card(site, visitor):
    me = visitor(site, has_touch=True)
    me.page.goto("/learn/duel")
    with double_tap(me, me.button("Next")):
        expect(me.page.locator(".lesson")).to_have_attribute("data-step", "1")
    me.tap("Next")
    # The lesson's choice cards lie in both rows. Asking either would show.
    for card in ("where-1-2", "where-8-9"):
        with double_tap(me, me.page.locator(f"[data-card={card}]")):
            expect(me.page.locator("[data-ask]")).to_have_count(2)
        me.page.keyboard.press("Escape")
    expect(me.page.locator(".lesson")).to_have_attribute("data-step", "2")
    expect(me.page.locator(".lesson .wrong")).to_have_count(0)


def test_a_double_tap_counts_twice_on_what_stays(site, visitor):
    people = [visitor(site, has_touch=True), visitor(site, has_touch=True)]
    me, _ = start_game(people, ["Sara", "Ali"], help="paper")
    crossed = me.page.locator(".strip [aria-pressed=true]")
    with double_tap(me, me.strip("9b")):
        expect(crossed).to_have_count(1)
    expect(crossed).to_have_count(0)
    me.strip("8b").click()
    with double_tap(me, me.button("Undo")):
        expect(crossed).to_have_count(0)
    expect(me.strip("9b")).to_have_attribute("aria-pressed", "true")


def test_a_tap_beside_a_dialog_closes_it_and_no_more(site, visitor):
    me = visitor(site, has_touch=True)
    me.play_bot()
    me.await_turn()
    declare = me.button("Declare")
    spot = middle(declare)
    me.tap("Menu")
    expect(me.page.get_by_role("dialog")).to_be_visible()
    with double_tap(me, spot):
        expect(me.page.get_by_role("dialog")).to_have_count(0)
    me.strip("9b").click()
    expect(declare).to_have_attribute("aria-expanded", "false")


def test_a_button_that_changes_its_meaning_waits_for_a_new_press(site, visitor):
    me = visitor(site)
    page = me.page
    paste(me, THREE_HANDS)
    page.locator("[data-question=count-odd]").click()
    with double_tap(me, page.locator(".answer-picker button").nth(2), finger="mouse"):
        expect(page.locator(".answerer")).to_contain_text("Ali")
    me.tap("Didn't answer")
    expect(page.locator(".answerer")).to_contain_text("Nima")
    me.tap("Didn't answer")
    expect(page.locator(".entries .blank")).to_have_count(2)

    unfold(me, "The sheet as text")
    expect(me.button("Save as a file")).to_be_enabled()
    for key in ("Enter", "Space"):
        hold(me, me.button("Delete this sheet"), key)
        me.button("Yes, delete it").blur()
    expect(me.button("Delete this sheet")).to_be_visible()


def test_a_sheet_takes_no_answer_that_nobody_gave(site, visitor):
    me = visitor(site, has_touch=True)
    page = me.page
    paste(me, THREE_HANDS)
    heard, answers = page.locator(".heard b"), page.locator(".answer-picker button")
    card = page.locator("[data-question=sum-white]")
    # An answer will come where the card is.
    card.evaluate("(card) => card.scrollIntoView({block: 'center'})")
    with double_tap(me, card):
        expect(heard).to_have_count(3)
    expect(heard).to_have_text(["…", "…", "…"])

    spot = middle(answers.nth(9))
    with double_tap(me, spot):
        expect(page.locator(".answerer")).to_contain_text("Ali")
    expect(heard).to_have_text(["9", "…", "…"])
    me.sees("wasn't counted")
    assert middle(answers.nth(9)) == spot

    answers.nth(9).focus()
    for key in ("Enter", "Enter", "Space"):
        page.keyboard.press(key)
    expect(heard).to_have_text(["9", "9", "…"])
    expect(page.locator(".slipped")).to_be_empty()

    page.go_back()
    expect(page.locator(".unfinished")).to_be_in_viewport()
    expect(page.locator(".unfinished")).to_contain_text("Nima")


def test_a_shared_phone_is_uncovered_only_by_a_tap_that_was_meant_and_answered(site, visitor):
    phone, token = visitor(site, has_touch=True), "ab" * 20
    page, show = phone.page, phone.page.locator(".cover .primary")
    wish = {"name": "Sara", "others": ["human"], "sharing": ["Ali"], "token": token, "clock": 180}
    phone.enter(site.http.post("/api/tables", json=wish).json()["table"], token)
    show.click()
    expect(page.get_by_role("timer")).to_be_visible()
    phone.ask()
    expect(page.get_by_role("timer")).to_have_count(0)
    with double_tap(phone, page.get_by_role("button", name="Pass the phone")):
        expect(show).to_be_visible()
    expect(show).to_have_attribute("aria-busy", "false")

    page.route("**/snapshot?seat=*", lambda route: route.abort())
    show.click()
    phone.sees("they stay hidden")
    page.unroute("**/snapshot?seat=*")
    show.click()
    expect(page.get_by_role("timer")).to_be_visible()
