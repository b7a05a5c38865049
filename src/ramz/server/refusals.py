"""Every reason for which the server refuses a request, apart from the rules of the game."""

from __future__ import annotations

from ramz.text import RamzError

_REFUSALS: dict[str, tuple[int, str, str]] = {
    "no-token": (401, "this needs your seat's token", "برای این کار باید سر میز نشسته باشی"),
    "not-seated": (403, "you have no seat at this table", "تو سر این میز صندلی نداری"),
    "not-your-seat": (403, "that seat is not yours", "این صندلی مال تو نیست"),
    "not-host": (403, "only the host can do this", "فقط میزبان می‌تواند این کار را بکند"),
    "no-place": (404, "this table has no such guest's place", "این میز چنین صندلی مهمانی ندارد"),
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
    "table-full": (409, "this table is full", "میز پر است"),
    "table-closed": (409, "the host has closed this table", "میزبان این میز را بسته است"),
    "place-taken": (409, "someone has just taken that seat", "همین حالا کسی روی این صندلی نشست"),
    "started": (409, "the game has already started", "بازی شروع شده است"),
    "not-away": (
        409,
        "a bot can stand in only for a player to move who has been away for two minutes",
        "ربات فقط جای بازیکنی می‌نشیند که نوبتش باشد و دو دقیقه غایب بوده باشد",
    ),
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
    "which-seat": (
        422,
        "this token holds several seats; say which",
        "چند صندلی دست توست؛ بگو کدام",
    ),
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
}


class RefusedError(RamzError):
    """A refused request, with its HTTP status."""

    def __init__(self, code: str, retry_after: int = 1) -> None:
        self.retry_after = retry_after
        self.status, en, fa = _REFUSALS[code]
        super().__init__(code, en, fa)
