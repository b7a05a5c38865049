"""Every reason for which a table refuses, apart from the rules of the game."""

from __future__ import annotations

from ramz.text import RamzError

REASONS = {
    "not-seated": ("you have no seat at this table", "سر این میز ننشسته‌ای"),
    "not-your-seat": ("that seat is not yours", "این صندلی مال تو نیست"),
    "which-seat": ("this token holds several seats; say which", "چند صندلی دست توست؛ بگو کدام"),
    "not-a-bot": ("only a guest bot can do this", "فقط ربات مهمان می‌تواند این کار را بکند"),
    "not-host": ("only the host can do this", "فقط میزبان می‌تواند این کار را بکند"),
    "no-place": ("this table has no such guest's place", "این میز چنین صندلی‌ای برای مهمان ندارد"),
    "table-full": ("the last seat at this table has been taken", "آخرین صندلی این میز پر شده است"),
    "table-closed": ("the host has closed this table", "میزبان این میز را بسته است"),
    "place-taken": ("someone has just taken that seat", "همین حالا کسی روی این صندلی نشست"),
    "started": ("the game has already started", "بازی شروع شده است"),
    "not-started": ("the game has not started yet", "بازی هنوز شروع نشده است"),
    "called-off": (
        "this game was called off, because a player didn't start it in time",
        "این بازی لغو شد، چون یکی از بازیکن‌ها به‌موقع شروع نکرد",
    ),
    "no-stand-in": ("no bot stands in at a rated game", "در بازی امتیازی، ربات جای کسی نمی‌نشیند"),
    "not-over": ("the game is not over yet", "بازی هنوز تمام نشده است"),
    "no-rematch": (
        "a club evening's game has no rematch",
        "در شب بازی، بازی بعدی را برگزارکننده تعیین می‌کند",
    ),
    "no-rival": (
        "none of your rivals plays here any more",
        "هیچ‌کدام از حریف‌هایت دیگر اینجا نیستند",
    ),
    "no-offer": ("this table is not a rematch", "این میز دنباله بازی دیگری نیست"),
    "went-on": ("the others have played on without you", "بقیه بدون تو بازی را ادامه داده‌اند"),
    "not-away": (
        "a bot can stand in only for a player to move who has been away for two minutes",
        "ربات فقط جای بازیکنی می‌نشیند که نوبتش باشد و دو دقیقه آفلاین بوده باشد",
    ),
    "stale-move": (
        "the game has moved on since you chose that move",
        "از وقتی این حرکت را انتخاب کردی، بازی جلو رفته است",
    ),
}


class TableError(RamzError):
    """Something that this person can't do at this table, or not at this point."""

    def __init__(self, code: str) -> None:
        super().__init__(code, *REASONS[code])
