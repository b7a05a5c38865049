"""What can go wrong with a database."""

from __future__ import annotations

from ramz.text import RamzError


class DatabaseError(RamzError):
    """The database can't be opened. Only the operator sees this, in the terminal."""

    def __init__(self, message: str) -> None:
        super().__init__("database", message, message)


class UnavailableError(RamzError):
    """The database failed. A write may or may not have been stored, so send it again."""

    def __init__(self) -> None:
        super().__init__(
            "unavailable",
            "the server can't reach its database just now; try again in a moment",
            "سرور فعلاً به پایگاه داده دسترسی ندارد؛ کمی بعد دوباره امتحان کن",
        )


def cause(error: BaseException) -> str:
    """Only the first line: a driver's detail lines can quote a row, and rows hold tiles."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return " ".join(str(getattr(error, "orig", error)).partition("\n")[0].split())
