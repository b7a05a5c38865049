"""One player on several devices."""

import json

from playwright.sync_api import expect

from tests.browser.inspection import inspect


def test_a_player_adds_recovers_and_removes_devices_and_leaves(site, visitor, language):
    phone, laptop, spare = (visitor(site, language) for _ in range(3))

    def sees_the_table(person):
        person.page.goto("/")
        expect(person.page.locator(f"section.games a[href='/t/{table}']")).to_be_visible()

    def join_with(person, text):
        person.page.goto("/join")
        person.page.get_by_role("textbox").fill(text)
        person.page.keyboard.press("Enter")
        person.sees("only if you made this", "خودت ساخته باشی")
        inspect(person, "devices-add-this")
        person.tap("Add this device", "افزودن این دستگاه")
        person.sees("This device is added", "این دستگاه اضافه شد")

    table = phone.open_table("Sara", ["human"])
    phone.page.goto("/")
    phone.follow("Play on another device", "بازی در دستگاه دیگر")
    phone.tap("Add a device", "افزودن دستگاه")
    link = phone.page.get_by_role("textbox").input_value()
    inspect(phone, "devices-link")
    laptop.page.goto(link)
    laptop.tap("Add this device", "افزودن این دستگاه")
    laptop.sees("This device is added", "این دستگاه اضافه شد")
    assert "#" not in laptop.page.url
    sees_the_table(laptop)
    expect(phone.page.get_by_role("dialog")).to_be_hidden()
    phone.sees("The other device is added", "دستگاه دیگرت اضافه شد")
    spare.page.goto(link)
    spare.tap("Add this device", "افزودن این دستگاه")
    spare.sees("link has been used", "قبلاً استفاده شده")
    expect(spare.page.get_by_role("textbox")).to_be_empty()

    phone.tap("Make a recovery code", "ساختن کد بازیابی")
    code = phone.page.locator(".recovery-code").inner_text().replace("\n", " ")
    inspect(phone, "devices-code")
    phone.tap("Close", "بستن")
    join_with(spare, code)
    sees_the_table(spare)

    # Safari, after a week: the storage is gone and the cookie is not.
    earlier = laptop.token
    assert laptop.page.evaluate("document.cookie") == ""
    laptop.page.goto("/healthz")
    laptop.page.evaluate("localStorage.clear()")
    laptop.page.goto(f"/t/{table}")
    assert laptop.invite_link().endswith(table)
    assert laptop.token != earlier
    assert laptop.snapshot()["held"] == [0]

    laptop.page.goto("/devices")
    rows = laptop.page.locator(".devices li")
    expect(rows).to_have_count(3)
    inspect(laptop, "devices")
    # The latest to have visited comes first.
    rows.nth(1).get_by_role("button").click()
    laptop.tap("Remove", "حذف")
    expect(rows).to_have_count(2)
    spare.page.reload()
    spare.sees("It goes on as a new player", "از این به بعد بازیکن جدیدی است")
    expect(spare.page.locator("section.games a")).to_have_count(0)

    laptop.tap("Download my data", "دانلود داده‌هایم")
    with laptop.page.expect_download() as saving:
        laptop.follow("Save the file", "ذخیره فایل")
    inspect(laptop, "devices-download")
    assert [it["table"] for it in json.loads(saving.value.path().read_bytes())["games"]] == [table]
    laptop.tap("Close", "بستن")

    laptop.tap("Delete me", "حذف من")
    inspect(laptop, "devices-delete")
    laptop.tap("Delete for good", "حذف همیشگی")
    laptop.sees("You have been deleted", "حذف شدی")
    assert laptop.page.evaluate("localStorage['ramz.name']") is None
    assert site.http.get(f"/api/tables/{table}/snapshot").status_code == 404
