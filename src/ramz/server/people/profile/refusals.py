"""The profile's reasons to refuse a request."""

from collections.abc import Mapping
from typing import ClassVar

from ramz.server.refusals import RefusedError


class ProfileError(RefusedError):
    reasons: ClassVar[Mapping[str, tuple[int, str, str]]] = {
        "no-such-day": (
            422,
            "one of these days has had no daily puzzle",
            "یکی از این روزها معمای روز نداشته است",
        ),
        "unfinished-game": (
            422,
            "only a finished game can join your history",
            "فقط بازی تمام‌شده به بازی‌هایت اضافه می‌شود",
        ),
        "no-lineup": (
            422,
            "the record must list its players, with at least one person and a name for each person",
            "در فایل بازی باید همه بازیکن‌ها و نامشان آمده باشد و دست‌کم یکی ربات نباشد",
        ),
        "game-taken": (
            409,
            "another player on this server has this game",
            "این بازی در سرور برای بازیکن دیگری ثبت شده است",
        ),
        "history-full": (
            409,
            "the server takes no more games from your devices",
            "سرور بیش از این از دستگاه‌هایت بازی نمی‌پذیرد",
        ),
    }
