"""Every reason for which the server refuses a request, apart from the rules of the game."""

from __future__ import annotations

from ramz.text import RamzError

_REFUSALS: dict[str, tuple[int, str, str]] = {
    "no-token": (401, "this needs your seat's token", "برای این کار باید سر میز نشسته باشی"),
    "not-seated": (403, "you have no seat at this table", "تو سر این میز صندلی نداری"),
    "no-table": (404, "table not found", "میز پیدا نشد"),
    "no-route": (404, "there is nothing at this address", "در این نشانی چیزی نیست"),
    "bad-method": (
        405,
        "this address doesn't take that method",
        "این نشانی چنین درخواستی را نمی‌پذیرد",
    ),
    "table-full": (409, "this table is full", "میز پر است"),
    "not-started": (409, "the game has not started yet", "بازی هنوز شروع نشده است"),
    "not-over": (409, "the game is not over yet", "بازی هنوز تمام نشده است"),
    "stale-move": (
        409,
        "the game has moved on since you chose that move",
        "از وقتی این حرکت را انتخاب کردی، بازی جلو رفته است",
    ),
    "busy": (
        429,
        "the server is busy; try again in a moment",
        "سرور شلوغ است؛ کمی بعد دوباره امتحان کن",
    ),
    "too-large": (413, "the request is too large", "درخواست بیش از اندازه بزرگ است"),
    "name-length": (422, "a name has 1 to 24 letters", "نام باید ۱ تا ۲۴ حرف داشته باشد"),
    "name-characters": (
        422,
        "a name can't hold control characters",
        "نام نمی‌تواند نویسه کنترلی داشته باشد",
    ),
    "not-json": (
        422,
        "the request's body must be JSON, sent as application/json",
        "متن درخواست باید JSON باشد و با نوع application/json فرستاده شود",
    ),
}


class RefusedError(RamzError):
    """A refused request, with its HTTP status."""

    def __init__(self, code: str) -> None:
        self.status, en, fa = _REFUSALS[code]
        super().__init__(code, en, fa)
