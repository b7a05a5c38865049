"""Where tables and note sheets are kept: in a SQLite file, or in PostgreSQL."""

from ramz.storage.database import Database
from ramz.storage.errors import DatabaseError, UnavailableError
from ramz.storage.opening import open_engine
from ramz.storage.sqlite import default_path

__all__ = ["Database", "DatabaseError", "UnavailableError", "default_path", "open_engine"]
