"""The server's settings. Each is also a `RAMZ_…` environment variable."""

from __future__ import annotations

from zoneinfo import ZoneInfo

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from ramz.processes import cores


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="RAMZ_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8421, ge=0, le=65535)
    database: str | None = None
    no_browser: bool = False
    public_url: str | None = Field(None, pattern=r"^https?://[\w.:\[\]-]+/?$")
    rate_limits: bool = True
    # Seconds that a bot waits, so that people can follow its move.
    bot_pause: float = Field(1.1, ge=0, le=60)
    # Where the day of the daily puzzle turns at midnight.
    puzzle_timezone: ZoneInfo = ZoneInfo("Asia/Tehran")
    # Processes for the expert's search. One core is left for the server itself.
    workers: int = Field(default_factory=lambda: min(max(cores() - 1, 1), 4), ge=1, le=61)
