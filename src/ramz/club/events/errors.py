"""Every reason for which an event refuses."""

from __future__ import annotations

from ramz.text import RamzError

REASONS = {
    "not-organiser": ("only the organiser can do this", "این کار فقط از برگزارکننده برمی‌آید"),
    "no-event": ("event not found", "شب بازی پیدا نشد"),
    "no-entrant": ("this event has no such entrant", "این شب بازی چنین بازیکنی ندارد"),
    "no-round": ("this event has not reached that round", "شب بازی به این دور نرسیده است"),
    "no-match": ("this round has no such match", "این دور چنین میزی ندارد"),
    "no-game": ("this match has no such game", "این میز چنین بازی‌ای ندارد"),
    "event-ended": ("this event has ended", "این شب بازی تمام شده است"),
    "event-full": ("this event is full", "ظرفیت این شب بازی پر شده است"),
    "too-few": ("a round needs at least two players", "هر دور دست‌کم دو بازیکن می‌خواهد"),
    "round-open": (
        "this round has games with no result; wait for them, or enter their results",
        "چند بازی این دور هنوز نتیجه ندارد؛ صبر کن یا نتیجه‌ها را وارد کن",
    ),
    "all-met": ("everyone has played everyone", "همه با هم بازی کرده‌اند"),
    "last-round": ("an event can't have more rounds", "شب بازی بیش از این نمی‌تواند دور داشته باشد"),
    "needs-box": (
        "someone in this match has no phone, so it is played with the box",
        "یکی از بازیکن‌های این میز گوشی ندارد، پس باید با جعبه بازی کنند",
    ),
    "not-in-match": (
        "one of these players is not in this match",
        "یکی از این بازیکن‌ها سر این میز نیست",
    ),
    "event-name": (
        "an event's name has 1 to 60 letters, and no control characters",
        "نام شب بازی باید ۱ تا ۶۰ حرف داشته باشد و فقط از حرف، عدد، علامت و ایموجی ساخته شود",
    ),
    "damaged-event": (
        "this event's stored copy is damaged; tell whoever runs the server",
        "نسخه ذخیره‌شده این شب بازی خراب است؛ به مدیر سرور خبر بده",
    ),
}


class EventError(RamzError):
    def __init__(self, code: str) -> None:
        super().__init__(code, *REASONS[code])
