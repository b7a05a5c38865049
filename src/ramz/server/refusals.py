"""The server's own reasons to refuse a request, and the HTTP status of every refusal."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ramz.api.errors import NO_TABLE, TOO_LARGE, ApiError
from ramz.rules import IllegalMoveError
from ramz.storage import UnavailableError
from ramz.tables.errors import TableError
from ramz.text import RamzError

REASONS: dict[str, tuple[int, str, str]] = {
    "no-token": (401, "this needs your seat's token", "برای این کار باید سر میز نشسته باشی"),
    "no-table": (404, *NO_TABLE),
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
        "میز جدید زیاد ساخته شده؛ کمی صبر کن یا یکی از بازی‌هایت را ادامه بده",
    ),
    "too-many-sockets": (
        429,
        "too many connections are open; close some tabs",
        "اتصال‌های باز زیاد شده؛ چند تا از صفحه‌های باز را ببند",
    ),
    "too-many-numbers": (
        429,
        "too many wrong numbers; wait a minute, or use the invite link",
        "چند بار شماره نادرست وارد شده؛ یک دقیقه صبر کن یا از لینک دعوت استفاده کن",
    ),
    "too-large": (413, *TOO_LARGE),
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
}
# For the refusals of tables and operations, which know nothing of HTTP.
_STATUSES = {
    "not-seated": 403,
    "not-your-seat": 403,
    "not-host": 403,
    "not-a-bot": 403,
    "no-hints": 403,
    "no-place": 404,
    "no-number": 404,
    "no-puzzle": 404,
    "no-review": 404,
    "table-full": 409,
    "table-closed": 409,
    "place-taken": 409,
    "started": 409,
    "not-started": 409,
    "called-off": 409,
    "no-stand-in": 409,
    "not-over": 409,
    "not-away": 409,
    "no-rematch": 409,
    "no-rival": 409,
    "no-offer": 409,
    "went-on": 409,
    "stale-move": 409,
    "stale-notes": 409,
    "nothing-to-hint": 409,
    "which-seat": 422,
    "sharing-names": 422,
    "name-length": 422,
    "name-characters": 422,
    "not-a-number": 422,
    "old-revision": 422,
    "not-wrong": 422,
    "damaged-notes": 500,
    "damaged-review": 500,
}


class RefusedError(RamzError):
    """A refused request, with its HTTP status. A subclass may have `reasons` of its own."""

    reasons: ClassVar[Mapping[str, tuple[int, str, str]]] = REASONS

    def __init__(
        self, code: str, retry_after: int = 1, text: tuple[str, str] | None = None
    ) -> None:
        self.retry_after = retry_after
        self.status, en, fa = self.reasons[code]
        super().__init__(code, *(text or (en, fa)))


def status_of(error: RamzError) -> int:
    if isinstance(error, RefusedError):
        return error.status
    if isinstance(error, TableError | ApiError):
        return _STATUSES[error.code]
    if isinstance(error, IllegalMoveError):
        return 409
    return 503 if isinstance(error, UnavailableError) else 422
