"""Deleting what has been kept for as long as the settings say."""

from __future__ import annotations

import time

from ramz.server.live.hall import Hall
from ramz.server.settings import Settings
from ramz.storage.queries import retention

_DAY = 86400


async def clear_out(hall: Hall, settings: Settings) -> None:
    """It goes in small steps, so that moves get their turn in between."""
    write = hall.database.write
    if days := settings.keep_abandoned_days:
        while deleted := await write(retention.delete_abandoned, hall.now() - days * _DAY):
            for table_id in deleted:
                hall.forget(table_id)
    if days := settings.keep_reviews_days:
        while await write(retention.delete_reviews, time.time() - days * _DAY):
            pass
