"""The server's settings. Each is also a `RAMZ_…` environment variable."""

from __future__ import annotations

from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, IPvAnyNetwork
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from ramz.processes import cores
from ramz.tables.bot_turns import PAUSE_SECONDS


def _listed(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="RAMZ_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8421, ge=0, le=65535)
    database: str | None = None
    # The same database, past a pooler that would swallow the other servers' notices.
    direct_database: str | None = None
    no_browser: bool = False
    public_url: str | None = Field(None, pattern=r"^https?://[\w.:\[\]-]+/?$")
    # The reverse proxies whose X-Forwarded-For and X-Forwarded-Proto are believed.
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_listed)] = []
    rate_limits: bool = True
    # Whether there is a leaderboard, a list of open tables, and a queue.
    public_lists: bool = True
    # Whether players may ask for notifications, which go out through their browsers' services.
    push: bool = True
    max_sockets: int = Field(15_000, ge=1, le=1_000_000)
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    # 0 keeps them for ever.
    keep_abandoned_days: int = Field(30, ge=0, le=36_500)
    keep_reviews_days: int = Field(365, ge=0, le=36_500)
    # Seconds that a bot waits, so that people can follow its move.
    bot_pause: float = Field(PAUSE_SECONDS, ge=0, le=60)
    # Where the day of the daily puzzle turns at midnight.
    puzzle_timezone: ZoneInfo = ZoneInfo("Asia/Tehran")
    # Processes for the expert's search. One core is left for the server itself.
    workers: int = Field(default_factory=lambda: min(max(cores() - 1, 1), 4), ge=1, le=61)
