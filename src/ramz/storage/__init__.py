"""Where tables and note sheets are kept."""

from ramz.storage.database import Database, UnavailableError
from ramz.storage.opening import DatabaseError, default_path, open_engine

__all__ = ["Database", "DatabaseError", "UnavailableError", "default_path", "open_engine"]
