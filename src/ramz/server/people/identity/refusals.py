"""The refusals and the limits of the routes for players and devices."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ramz.server.limits import Allowance, Limit
from ramz.server.refusals import RefusedError

VISITS = Limit("visits", Allowance(60, 30), Allowance(3000, 1500))
DEVICES = Limit("devices", Allowance(20, 6), Allowance(300, 60))
WRONG_SECRETS = Limit("wrong secrets", Allowance(6, 1), Allowance(60, 6))
DOWNLOADS = Limit("downloads", Allowance(6, 1), Allowance(60, 12))


class IdentityError(RefusedError):
    reasons: ClassVar[Mapping[str, tuple[int, str, str]]] = {
        "signed-out": (
            401,
            "this device was removed, or its games were moved; reload the page to start afresh",
            "این دستگاه حذف شده یا بازی‌هایش منتقل شده است؛ صفحه را دوباره باز کن تا از نو شروع کنی",
        ),
        "wrong-secret": (
            404,
            "this link or recovery code isn't known here; check it, or make a new one",
            "این لینک یا کد بازیابی اینجا شناخته نشد؛ آن را بررسی کن یا یکی دیگر بساز",
        ),
        "used-link": (
            409,
            "this link has been used; make a new one on your other device",
            "این لینک قبلاً استفاده شده؛ در دستگاه دیگرت لینک جدید بساز",
        ),
        "old-link": (
            409,
            "this link has expired; make a new one on your other device",
            "مهلت این لینک تمام شده؛ در دستگاه دیگرت لینک جدید بساز",
        ),
        "old-download": (
            404,
            "this download has expired; ask for it again",
            "مهلت این دانلود تمام شده؛ دوباره درخواست بده",
        ),
        "same-table": (
            409,
            "these two devices are playing against each other; finish that game first",
            "این دو دستگاه دارند با هم بازی می‌کنند؛ اول آن بازی را تمام کن",
        ),
        "this-device": (
            409,
            "a device can't remove itself; remove it from another one",
            "دستگاه نمی‌تواند خودش را حذف کند؛ از دستگاه دیگری حذفش کن",
        ),
    }
