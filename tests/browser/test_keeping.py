"""Nothing that a player did may vanish: second tabs, dead lines, backups and damage."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from ramz import Ask, Resign
from ramz.coach import puzzles
from tests.browser.player import Player, seated
from tests.browser.site import Site

RELEASED = Path(__file__).parents[1] / "released" / "browser-4e4b062.json"


def pair(site, visitor):
    sara, ali = visitor(site), visitor(site)
    sara.open_table("Sara", ["human"])
    ali.join(sara.invite_link(), "Ali")
    return seated([sara, ali])


def second_tab(person):
    tab = Player(person.page.context.new_page(), person.site, person.language)
    tab.faults = person.faults
    tab.page.goto(person.page.url)
    return tab


def other_device(person, visitor):
    device = visitor(person.site)
    device.page.add_init_script(f"localStorage['ramz.token'] = '\"{person.token}\"'")
    return device


def has_tiles(person, *numbers):
    expect(person.page.locator(".slots .tile")).to_have_text([str(n) for n in numbers])


def saving(person):
    return person.page.expect_response(lambda reply: reply.request.method == "PUT" and reply.ok)


def ask_offline(person):
    person.page.context.set_offline(True)
    person.page.locator(".card").first.click()
    person.page.locator("[data-ask]").first.click()
    person.sees("your move will be sent")


def go_home(person):
    person.tap("Menu")
    person.follow("Home")


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def test_marks_from_two_tabs_and_another_device_all_survive(site, visitor):
    me = visitor(site)
    me.play_bot()
    assert me.await_turn()
    tab, device = second_tab(me), other_device(me, visitor)
    device.page.goto(me.page.url)
    me.settle(0, "1b")
    has_tiles(tab, 1)
    with saving(device):
        device.settle(2, "7w")
    tab.settle(1, "3w")
    has_tiles(me, 1, 3, 7)
    go_home(me)
    me.page.go_back()
    me.tap("Undo")
    has_tiles(tab, 3, 7)


def test_two_tabs_share_a_puzzle_and_a_companion_sheet(site, visitor):
    me = visitor(site)
    me.page.goto("/puzzles/easy/3")
    tab = second_tab(me)
    solution = puzzles.puzzle("3", "easy").solution
    me.settle(0, solution[0])
    tab.settle(1, solution[1])
    has_tiles(me, solution[0].number, solution[1].number)
    me.tap("Declare")
    me.pick(solution)
    me.page.context.set_offline(True)
    me.tap("Declare it")
    me.sees("your move will be sent")
    me.page.close()
    tab.page.context.set_offline(False)
    tab.sees("Cracked!")

    me = second_tab(tab)
    me.page.goto("/companion")
    me.pick(["8w", "0w", "2w", "7b", "8b"], within=".code-picker")
    me.tap("Start the sheet")
    expect(me.page.locator(".verdict")).to_have_attribute("aria-busy", "false")
    tab.page.goto(me.page.url)
    for count, (person, question) in enumerate([(me, "range"), (tab, "sum-white")], 1):
        person.page.locator(f"[data-question={question}]").click()
        person.page.locator(".answer-picker").get_by_role("button", name="7", exact=True).click()
        for each in (me, tab):
            expect(each.page.locator(".entries .move")).to_have_count(count)
    me.tap("Undo")
    expect(tab.page.locator(".entries .move")).to_have_text([re.compile("white", re.I)])


def test_a_move_made_offline_is_sent_from_the_home_page(site, visitor):
    first, second = pair(site, visitor)
    ask_offline(first)
    go_home(first)
    first.sees("your move will be sent")
    first.page.context.set_offline(False)
    second.await_moves(1)
    expect(first.page.get_by_text("your move will be sent")).to_be_hidden()


def test_a_question_and_a_resignation_made_offline_both_arrive(site, visitor):
    first, second = pair(site, visitor)
    ask_offline(first)
    first.resign()
    first.page.context.set_offline(False)
    second.sees("You won!")
    assert [type(made.move) for made in second.game.moves] == [Ask, Resign]


def test_a_restored_backup_shows_in_an_open_tab(own_site, visitor, tmp_path):
    first, second = pair(own_site, visitor)
    copy_database(own_site.database, tmp_path / "backup")
    first.ask()
    second.ask()
    first.await_moves(2)
    with saving(first):
        first.settle(0, "1b")
    own_site.kill()
    first.page.locator(".card").first.click()
    first.page.locator("[data-ask]").first.click()
    copy_database(tmp_path / "backup", own_site.database)
    with saving(first):
        own_site.start()
    for person in (first, second):
        person.sees("went back to a backup")
        expect(person.page.locator(".board")).to_have_attribute("data-moves", "0")
    first.sees("Your move didn't count")
    has_tiles(first, 1)
    first.ask()
    expect(first.page.get_by_text("Your move didn't count")).to_be_hidden()


def test_unloaded_notes_and_a_damaged_table_are_called_so(own_site, visitor, tmp_path):
    me, _ = pair(own_site, visitor)
    with saving(me):
        me.settle(0, "1b")
    device = other_device(me, visitor)
    device.page.route("**/notes?*", lambda route: route.abort())
    device.page.goto(me.page.url)
    device.sees("Your saved notes didn't load")
    device.settle(1, "3w")
    has_tiles(device, 3)
    device.page.unroute_all()
    has_tiles(device, 1, 3)

    own_site.kill()
    copy_database(own_site.database, tmp_path / "backup")
    with closing(sqlite3.connect(own_site.database, isolation_level=None)) as database:
        database.execute("UPDATE tables SET state = '{}'")
    own_site.start()
    me.sees("is damaged")
    own_site.kill()
    copy_database(tmp_path / "backup", own_site.database)
    own_site.start()
    me.tap("Try again")
    assert me.await_turn()


def test_all_that_the_first_release_stored_in_a_browser_opens_whole(visitor, tmp_path):
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    storage = released["storage"]
    [move_key] = [key for key in storage if key.startswith("ramz.move.")]
    table, move = move_key.rpartition(".")[2], json.loads(storage[move_key])
    [day], [sheet] = (json.loads(storage[f"ramz.{key}"]) for key in ("puzzle.days", "sheets"))
    site = Site(tmp_path, RAMZ_KEEP_ABANDONED_DAYS=0)
    with closing(sqlite3.connect(site.database)) as database:
        database.executescript("\n".join(released["database"]))
    with site:
        items = [{"name": name, "value": value} for name, value in storage.items()]
        origins = [{"origin": site.url, "localStorage": items}]
        me = visitor(site, "fa", storage_state={"origins": origins})
        me.language, page = "en", me.page
        with saving(me), page.expect_response(lambda reply: reply.url.endswith("/moves")):
            page.goto("/")
        expect(page.locator(".levels [value=hard]")).to_be_checked()
        assert str(site.game(table).moves[move["number"]].move.question) == move["move"]["ask"]
        device = other_device(me, visitor)
        device.page.goto(f"/t/{table}")
        has_tiles(device, 1, 4)

        page.goto("/new")
        expect(page.get_by_label("Your name")).to_have_value("Sara")
        page.goto("/learn/duel")
        expect(page.locator(".lesson")).to_have_attribute("data-step", "1")
        page.goto("/puzzles/medium/3")
        has_tiles(me, "۳")
        page.goto(f"/puzzles/easy/{day}")
        me.sees("Cracked!")
        page.goto("/companion")
        page.locator(f"[href='/companion/{sheet}']").click()
        expect(page.locator(".entries .move")).to_have_count(2)
        expect(page.locator("[value=everything]")).to_be_checked()

        sent = ("ramz.move.", "ramz.notes.")
        rest = {key: value for key, value in storage.items() if not key.startswith(sent)}
        assert rest.items() <= page.evaluate("({...localStorage})").items()
