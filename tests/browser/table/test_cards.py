"""Asking a card."""

from playwright.sync_api import expect

from tests.browser.player import start_game


def test_a_card_opens_above_the_cards_and_is_played_and_replaced(site, visitor):
    first, second = start_game([visitor(site), visitor(site)], ["Sara", "Ali"])
    assert first.await_turn()
    page, cards = first.page, first.page.locator("[data-card]")
    page.evaluate("document.fonts.ready")
    places = [card.bounding_box() for card in cards.all()]
    assert len(places) == 6
    for card in cards.all():
        card.click()
        expect(card).to_have_attribute("aria-expanded", "true")
        for button in page.locator("[data-ask]").all():
            box = button.bounding_box()
            assert box["y"] + box["height"] < places[0]["y"], "Ask lies where a card was tapped"
    assert [card.bounding_box() for card in cards.all()] == places
    page.go_back()
    expect(page.locator("[data-ask]")).to_have_count(0)

    second.page.emulate_media(reduced_motion="no-preference")
    second.page.locator(".cards").evaluate(
        """(cards) => new MutationObserver(() => {
            cards.dataset.played ??= cards.querySelector(".played .card-name").textContent;
        }).observe(cards, {childList: true, subtree: true})"""
    )
    name = cards.first.locator(".card-name").inner_text()
    first.ask()
    expect(second.page.locator(".cards")).to_have_attribute("data-played", name)
    expect(second.page.locator(".played")).to_have_count(0)
    drawn = second.page.locator("[data-card]").first
    expect(drawn).to_have_attribute("data-card", str(first.game.face_up[0]))

    second.tap("What you have told")
    expect(second.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)
