"""A club evening: the organiser and one guest tap, and the other guests use the API."""

import csv
import secrets

from playwright.sync_api import expect

from tests.browser.inspection import inspect

MARKUP = "<b>Nima</b>"


def test_an_evening_from_the_code_to_the_podium(site, visitor):
    organiser, phone, wall = visitor(site), visitor(site, "fa"), visitor(site, "fa")
    desk = organiser.page
    desk.goto("/club")
    organiser.tap("Open the evening")
    organiser.sees("Give the evening a name.")
    desk.get_by_label("Name of the evening").fill("پنجشنبه در Café")
    inspect(organiser, "club-new")
    organiser.tap("Open the evening")
    link = organiser.invite_link()
    event = link.rpartition("/")[2]
    route = f"/api/events/{event}"

    phone.page.goto(link)
    phone.page.get_by_label("نام تو").fill("سارا")
    phone.tap(None, "ورود به شب بازی")
    phone.sees(None, "خوش آمدی")
    phone.page.reload()
    phone.sees(None, "خوش آمدی")
    guests = {}
    for name in ("Ali", "مریم", MARKUP):
        headers = {"Authorization": f"Bearer {secrets.token_hex(20)}"}
        part = site.http.post(f"{route}/join", json={"name": name}, headers=headers)
        guests[part.raise_for_status().json()["entrant"]] = headers
    organiser.sees(MARKUP)
    expect(desk.locator(".event-qr")).to_have_js_property("complete", True)
    assert desk.locator(".event-qr").evaluate("code => code.naturalWidth") > 0

    # The phone goes to its table by itself, and Back doesn't throw it there again.
    organiser.button("Start round 1").dblclick()
    first = phone.table
    phone.page.go_back()
    phone.tap(None, "رفتن سر میز")
    assert phone.table == first
    matches = site.http.get(route).json()["round"]["matches"]
    hers, other = sorted(matches, key=lambda match: 1 not in match["entrants"])
    [rival] = (guests[it] for it in hers["entrants"] if it != 1)

    def rival_resigns(table):
        phone.page.wait_for_url(f"**/t/{table}")
        expect(phone.page.locator(".board")).to_be_visible()
        move = {"number": 0, "move": {"resign": True}}
        site.http.post(f"/api/tables/{table}/moves", json=move, headers=rival).raise_for_status()

    rival_resigns(first)

    # Meanwhile a latecomer is added over a line that loses the first reply.
    def lose_reply(request):
        request.fetch()
        request.abort()

    desk.route("**/entrants", lose_reply, times=1)
    desk.get_by_label("Someone with no phone").fill("Grandpa")
    organiser.tap("Add")
    organiser.sees("The server can't be reached")
    organiser.tap("Add")
    expect(desk.get_by_label("Someone with no phone")).to_have_value("")
    expect(desk.locator(".club-rows li")).to_have_count(5)

    # The other table moves to the box, and its loser leaves before the second game.
    names = {it["number"]: it["name"] for it in site.http.get(route).json()["entrants"]}
    winner, loser = (names[it] for it in other["entrants"])
    row = desk.locator(f"[data-match='{other['number']}']")
    row.get_by_role("button", name="No-shows and the box").click()
    organiser.tap("Move this table to the box")
    row.locator("[data-state=box]").get_by_role("button").click()
    organiser.tap("Save the result")
    organiser.sees("Tick who won")
    desk.get_by_role("checkbox", name=winner).check()
    inspect(organiser, "club-result")
    organiser.tap("Save the result")
    row.get_by_role("button", name="No-shows and the box").click()
    desk.get_by_role("checkbox", name=loser).check()
    organiser.tap("Save the no-shows")
    expect(row.locator("[data-state=done]")).to_have_count(2)
    inspect(organiser, "club-desk")
    wall.page.goto(f"/club/{event}/screen")
    expect(wall.page.locator(".standings tbody tr")).to_have_count(5)
    expect(wall.page.locator(".pairing")).to_have_count(2)
    inspect(wall, "club-projector")

    # From the end of her first game, the phone has gone on to the second.
    phone.page.wait_for_url(lambda url: not url.endswith(first))
    rival_resigns(phone.table)
    phone.sees(None, "در این دور بازی دیگری نداری")
    expect(phone.page.locator(".end .button.primary")).to_have_count(1)
    inspect(phone, "club-end-of-game")
    phone.follow(None, "برگشت به شب بازی")
    phone.tap(None, "کناره‌گیری از شب بازی")
    phone.tap(None, "بله، کنار می‌روم")
    phone.sees(None, "در دورهای بعد نیستی")

    # Three are left for the second round, so one sits out. Then the first round is corrected.
    organiser.tap("Start round 2")
    organiser.sees("Sitting this round out")
    desk.get_by_label("Round to show").select_option("1")
    row.get_by_role("button", name="Correct").first.click()
    desk.get_by_role("checkbox", name="Nobody").check()
    organiser.tap("Save the result")
    expect(row).to_contain_text("no winner")

    organiser.tap("End the evening")
    organiser.sees("Unfinished games won't count.")
    organiser.tap("Yes, end it")
    for person in (organiser, phone, wall):
        expect(person.page.locator(".podium")).to_contain_text("سارا")
    inspect(phone, "club-podium")
    with desk.expect_download() as download:
        organiser.follow("Download the standings")
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert {it["Name"]: it["Points"] for it in csv.DictReader(lines)}["سارا"] == "2"
