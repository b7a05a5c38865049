"""Every reason for which an operation refuses, apart from the table's and the rules' own."""

from __future__ import annotations

from collections.abc import Collection

from ramz.text import RamzError, Text, isolate, quote

# Note sheets and game records come as files, which may be padded or in UTF-16.
MAX_FILE_BYTES = 64 * 1024
# A runtime's refusals, in the same words wherever it runs.
NO_TABLE = Text("table not found", "میز پیدا نشد")
TOO_LARGE = Text("the request is too large", "درخواست بیش از اندازه بزرگ است")

REASONS = {
    "sharing-names": (
        "`sharing` needs one name for each human in `others`",
        "برای هر بازیکنِ این گوشی یک نام لازم است",
    ),
    "name-length": ("a name has 1 to 24 letters", "نام باید ۱ تا ۲۴ حرف داشته باشد"),
    "name-characters": (
        "a name can't hold control characters",
        "نام فقط می‌تواند حرف، عدد، علامت و ایموجی داشته باشد",
    ),
    "not-a-number": (
        "type the table's 6 digits, or paste its link",
        "شماره شش‌رقمی میز را بنویس یا لینکش را بچسبان",
    ),
    "no-number": (
        "no table with an open seat has this number",
        "میزی با این شماره پیدا نشد، یا میز پر شده است",
    ),
    "stale-notes": (
        "this sheet has changed elsewhere; read it, merge your marks and send it again",
        "این برگه جای دیگری تغییر کرده است؛ دوباره بخوانش و یادداشت‌هایت را به آن اضافه کن",
    ),
    "old-revision": (
        "`revision` must be higher than `base`",
        "شماره نسخه برگه باید از نسخه پایه‌اش بزرگ‌تر باشد",
    ),
    "damaged-notes": (
        "this note sheet's stored copy is damaged",
        "نسخه ذخیره‌شده این برگه یادداشت خراب است",
    ),
    "no-hints": (
        "hints are only for games against bots",
        "راهنمایی فقط در بازی با ربات‌ها داده می‌شود",
    ),
    "nothing-to-hint": ("your part in this game is over", "دیگر در این بازی نوبتی نداری"),
    "no-puzzle": (
        "that day has no puzzle: it is yet to come, or not in the calendar",
        "این تاریخ معمایی ندارد؛ یا هنوز نرسیده است یا در تقویم نیست",
    ),
    "not-wrong": (
        "one of the codes in `tried` is the solution",
        "یکی از حدس‌هایی که نادرست شمرده‌ای، همان رمز است",
    ),
    "no-review": ("review not found", "مرور این بازی پیدا نشد"),
    "damaged-review": (
        "this review's stored copy is damaged; open the game's file again",
        "نسخه ذخیره‌شده این مرور خراب است؛ فایل بازی را دوباره باز کن",
    ),
}


class ApiError(RamzError):
    def __init__(self, code: str) -> None:
        super().__init__(code, *REASONS[code])


def malformed(field: str, fault: str) -> RamzError:
    persian = f"بخش {isolate(field)} در درخواست نیست یا مقدارش درست نیست"
    return RamzError("malformed", f"{field}: {fault}", persian)


def check_choice(field: str, value: object, choices: Collection[object]) -> None:
    """With no server in front, nothing else keeps such a value from being stored."""
    if value not in choices:
        raise RamzError(
            "malformed",
            f"{field}: {quote(value)} is not one of {', '.join(map(str, choices))}",
            f"مقدار {isolate(field)} درست نیست",
        )
