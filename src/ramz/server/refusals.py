"""Every reason for which the server refuses a request, apart from the rules of the game."""

from __future__ import annotations

from ramz.rules import IllegalMoveError
from ramz.storage import UnavailableError
from ramz.tables.errors import TableError
from ramz.text import RamzError

_REFUSALS: dict[str, tuple[int, str, str]] = {
    "no-token": (401, "this needs your seat's token", "برای این کار باید سر میز نشسته باشی"),
    "no-number": (
        404,
        "no table with an open seat has this number",
        "میزی با این شماره که صندلی خالی داشته باشد پیدا نشد",
    ),
    "no-table": (404, "table not found", "میز پیدا نشد"),
    "no-route": (404, "there is nothing at this address", "در این نشانی چیزی نیست"),
    "bad-method": (
        405,
        "this address doesn't take that method",
        "این نشانی چنین درخواستی را نمی‌پذیرد",
    ),
    "busy": (
        429,
        "the server is busy; try again in a moment",
        "سرور شلوغ است؛ کمی بعد دوباره امتحان کن",
    ),
    "too-many": (429, "too many requests; wait a moment", "درخواست‌ها زیاد شده؛ کمی صبر کن"),
    "too-many-tables": (
        429,
        "too many new tables; wait a moment, or go on with one of your games",
        "میزهای تازه زیاد شده؛ کمی صبر کن یا یکی از بازی‌هایت را ادامه بده",
    ),
    "too-many-sockets": (
        429,
        "too many connections are open; close some tabs",
        "اتصال‌های باز زیاد شده؛ چند زبانه را ببند",
    ),
    "too-many-numbers": (
        429,
        "too many wrong numbers; wait a minute, or use the invite link",
        "شماره‌های نادرست زیاد شد؛ یک دقیقه صبر کن یا از لینک دعوت استفاده کن",
    ),
    "too-large": (413, "the request is too large", "درخواست بیش از اندازه بزرگ است"),
    "sharing-names": (
        422,
        "`sharing` needs one name for each human in `others`",
        "برای هر بازیکنِ این گوشی یک نام لازم است",
    ),
    "not-a-number": (
        422,
        "type the table's 6 digits, or paste its link",
        "شماره ۶ رقمی میز را بنویس یا لینکش را بچسبان",
    ),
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
    "damaged": (
        500,
        "this table's stored copy is damaged; tell whoever runs the server",
        "نسخه ذخیره‌شده این میز خراب است؛ به مدیر سرور خبر بده",
    ),
    "no-hints": (
        403,
        "hints are only for games against bots",
        "راهنمایی فقط در بازی با ربات‌ها داده می‌شود",
    ),
    "nothing-to-hint": (409, "your part in this game is over", "کار تو در این بازی تمام شده است"),
    "no-puzzle": (404, "that day has no puzzle yet", "معمای این روز هنوز نیامده است"),
    "no-review": (404, "review not found", "مرور این بازی پیدا نشد"),
    "damaged-review": (
        500,
        "this review's stored copy is damaged; tell whoever runs the server",
        "نسخه ذخیره‌شده این مرور خراب است؛ به مدیر سرور خبر بده",
    ),
    "damaged-notes": (
        500,
        "this note sheet's stored copy is damaged",
        "نسخه ذخیره‌شده این برگه یادداشت خراب است",
    ),
    "stale-notes": (
        409,
        "this sheet has changed elsewhere; read it, merge your marks and send it again",
        "این برگه جای دیگری تغییر کرده است؛ دوباره بخوانش و یادداشت‌هایت را به آن اضافه کن",
    ),
}
_STATUSES = {
    "not-seated": 403,
    "not-your-seat": 403,
    "which-seat": 422,
    "not-host": 403,
    "no-place": 404,
    "table-full": 409,
    "table-closed": 409,
    "place-taken": 409,
    "started": 409,
    "not-started": 409,
    "not-over": 409,
    "not-away": 409,
    "stale-move": 409,
}


class RefusedError(RamzError):
    """A refused request, with its HTTP status."""

    def __init__(self, code: str, retry_after: int = 1) -> None:
        self.retry_after = retry_after
        self.status, en, fa = _REFUSALS[code]
        super().__init__(code, en, fa)


def status_of(error: RamzError) -> int:
    if isinstance(error, RefusedError):
        return error.status
    if isinstance(error, TableError):
        return _STATUSES[error.code]
    if isinstance(error, IllegalMoveError):
        return 409
    return 503 if isinstance(error, UnavailableError) else 422
