"""The device's own reasons to refuse, and the shape in which every refusal reaches the page."""

from __future__ import annotations

from ramz.api.errors import NO_TABLE, TOO_LARGE
from ramz.rules import Json
from ramz.text import Language, RamzError, Text

REASONS = {
    "no-table": NO_TABLE,
    "too-large": TOO_LARGE,
    "needs-server": Text(
        "a game with people on other devices needs a server",
        "بازی با کسانی که روی دستگاه دیگری هستند سرور می‌خواهد",
    ),
    "damaged": Text(
        "this table's copy on this device is damaged; restoring a saved file may mend it",
        "نسخه این میز روی این دستگاه خراب است؛ شاید با بازگرداندن فایل پشتیبان درست شود",
    ),
    "damaged-review": Text(
        "this review's copy on this device is damaged; open the game's file again",
        "نسخه این مرور روی این دستگاه خراب است؛ فایل بازی را دوباره باز کن",
    ),
    "newer-table": Text(
        "a newer version of Ramz stored this table; update Ramz to go on with it",
        "این میز با نسخه جدیدتری از برنامه ذخیره شده است؛ برای ادامه، برنامه را به‌روز کن",
    ),
    "failed": Text(
        "something went wrong on this device; every move that was shown is safe",
        "روی این دستگاه خطایی پیش آمد؛ حرکت‌هایی که دیده‌ای ذخیره شده‌اند",
    ),
}


class DeviceError(RamzError):
    def __init__(self, code: str) -> None:
        super().__init__(code, *REASONS[code])


def failure(error: RamzError, language: Language) -> Json:
    # The operation's own words for this send the player to whoever runs the server.
    text = REASONS[error.code] if error.code == "damaged-review" else error.text
    unreadable = error.code.startswith("damaged") or error.code == "newer-table"
    kind = "damaged" if unreadable else "refused"
    return {"ok": False, "code": error.code, "kind": kind, "message": text.say(language)}
