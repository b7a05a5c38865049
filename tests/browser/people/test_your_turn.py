"""The browser's own subscribing is faked, since it would call a real push service.

So are the permission and the drawing of a notification, which a headless browser lacks.
"""

import json
import re
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.site import Site
from tests.server.clients import eventually, host, join
from tests.server.push.stand_in import StandIn

_SERVER = """
import sys
sys.path.insert(0, {root!r})
from ramz.cli import main
from ramz.server.environment import Environment, Timings
from tests.server.push.stand_in import only
main(environment=Environment(timings=Timings(heartbeat=0.1), push_service=only({origin!r})))
"""
_PUSH_MANAGER = """(subscription) => {
    if (!globalThis.PushManager) return;
    Object.defineProperty(Notification, "permission", {value: "granted"});
    Notification.requestPermission = async () => "granted";
    let held = null;
    PushManager.prototype.getSubscription = async () => held;
    PushManager.prototype.subscribe = async (options) => {
        if (!window.reachable) throw new DOMException("push service error", "AbortError");
        const unsubscribe = async () => (held = null);
        return (held = {...subscription, options, toJSON: () => subscription, unsubscribe});
    };
}"""
_SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""
_NOTE_SHOWN = """() => {
    self.shown = [];
    registration.showNotification = async (title, {tag, dir}) => shown.push([title, tag, dir]);
}"""
_ASK_NOW = """() => {
    localStorage.removeItem("ramz.turns.asked");
    dispatchEvent(new Event("storage"));
}"""


def waiting_duel(http, rival_name, token, **fields):
    """The player with that token, and the rival, who is to move."""
    rival = host(http, name=rival_name, **fields)
    me = join(rival, token=token)
    if me.view["turn"] == me.view["seat"]:
        me.ask()
    return me, rival


def test_a_turn_finds_the_player_in_a_pocket_and_at_another_table(visitor, tmp_path):
    root, token = str(Path(__file__).parents[3]), "a-player-with-two-tables-at-one-time"
    with StandIn() as service:
        command = [sys.executable, "-c", _SERVER.format(root=root, origin=service.origin)]
        with Site(tmp_path, command) as site:
            ali = visitor(site, "fa", service_workers="allow")
            page, phone = ali.page, service.subscriber()
            page.context.add_init_script(f"({_PUSH_MANAGER})({json.dumps(phone.subscription)})")
            slow, sara = waiting_duel(site.http, "سارا", token, clock=86_400)
            ali.enter(slow.table, token)

            ali.tap(None, "خبرم کن")
            ali.sees(None, "شاید فیلتر باشد")
            inspect(ali, "push-offer")
            page.evaluate("window.reachable = true")
            page.locator(".push-offer .plain").click()
            expect(page.locator(".push-offer")).to_be_hidden()

            with page.expect_response("**/api/push/hidden"):
                page.evaluate(_SET_HIDDEN, True)
            sara.ask()
            content = json.dumps(phone.receive().content)
            [worker] = page.context.service_workers
            worker.evaluate(_NOTE_SHOWN)
            devtools, registrations = page.context.new_cdp_session(page), []
            devtools.on(
                "ServiceWorker.workerRegistrationUpdated",
                lambda event: registrations.extend(event["registrations"]),
            )
            devtools.send("ServiceWorker.enable")
            eventually(lambda: page.evaluate("0") or registrations, bool)
            delivery = {"origin": site.url, "registrationId": registrations[0]["registrationId"]}
            devtools.send("ServiceWorker.deliverPushMessage", delivery | {"data": content})
            shown = eventually(lambda: worker.evaluate("shown"), bool)
            assert shown == [["نوبت توست", f"/t/{slow.table}", "rtl"]]
            page.evaluate(_SET_HIDDEN, False)

            slow.ask()
            other, _ = waiting_duel(site.http, "Nima", token)
            page.goto(f"/t/{other.table}")
            expect(page.locator(".board")).to_be_visible()
            sara.ask()
            page.evaluate(_ASK_NOW)
            notice = page.locator(".turn-notice")
            expect(notice).to_contain_text("سارا")
            expect(page).to_have_title(re.compile("^سر میز دیگری"))
            inspect(ali, "turn-notice")
            notice.get_by_role("link").click()
            expect(page).to_have_url(re.compile(slow.table))
            expect(notice).to_be_hidden()
            expect(page).not_to_have_title(re.compile("سر میز دیگری"))

            page.context.add_init_script("window.reachable = true")
            page.goto("/")
            ali.tap(None, "تنظیمات")
            switch = page.get_by_role("checkbox", name="اعلان وقتی رمز بسته است")
            expect(switch).to_be_checked()
            inspect(ali, "push-settings")
            with page.expect_response(lambda it: it.request.method == "DELETE"):
                switch.click()
            expect(switch).not_to_be_checked()
