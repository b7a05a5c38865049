"""Deleting what has been kept for as long as the settings say."""

from __future__ import annotations

from ramz.server.live.cache import TableCache
from ramz.server.settings import Settings
from ramz.storage import Database
from ramz.storage.queries import retention

_DAY = 86400


async def clear_out(database: Database, cache: TableCache, settings: Settings, now: float) -> None:
    """It goes in small steps, with moves in between. `now` is a service time."""
    write = database.write
    if days := settings.keep_abandoned_days:
        while deleted := await write(retention.delete_abandoned, now - days * _DAY):
            for table_id in deleted:
                cache.lose(table_id, "no-table")
    if days := settings.keep_reviews_days:
        while await write(retention.delete_reviews, now - days * _DAY):
            pass
