"""The reasons for which the coach's routes refuse a request."""

from ramz.server.refusals import RefusedError
from ramz.text import RamzError

_REFUSALS = {
    "no-hints": (
        403,
        "hints are only for games against bots",
        "راهنمایی فقط در بازی با ربات‌ها داده می‌شود",
    ),
    "nothing-to-hint": (409, "your part in this game is over", "کار تو در این بازی تمام شده است"),
    "no-puzzle": (404, "that day has no puzzle yet", "معمای این روز هنوز نیامده است"),
    "no-review": (404, "review not found", "مرور این بازی پیدا نشد"),
}


class CoachRefusedError(RefusedError):
    def __init__(self, code: str) -> None:
        self.status, en, fa = _REFUSALS[code]
        RamzError.__init__(self, code, en, fa)
