"""A guest bot, as the person at its table sees it."""

from playwright.sync_api import expect

from tests.server.clients import host, join


def test_a_guest_bot_is_badged_and_its_halt_is_explained(site, visitor):
    sara, seat = visitor(site), host(site.http, "human", "human")
    guest = join(seat, "Mine", guest_bot=True)
    sara.enter(seat.table, seat.token)
    sara.sees("🤖 Mine")
    sara.sees("Guest bot")
    join(seat)
    expect(sara.page.locator(".opposite .rank")).to_have_text("Bot")
    guest.send("POST", "/halt", json={"why": "failed"})
    sara.sees("broke down")
    join(seat, "Mine", guest_bot=True, token=guest.token)
    expect(sara.page.get_by_text("broke down")).to_be_hidden()
