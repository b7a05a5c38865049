"""Note sheets from a real table: reading and writing them, and what follows from them."""

from ramz.companion.audit import Misanswer, audit
from ramz.companion.findings import Findings, Show, examine
from ramz.companion.parsing.parser import MAX_BYTES, parse, read_lines
from ramz.companion.sheet import Entry, Sheet, SheetError
from ramz.companion.suspects import Suspect, suspects
from ramz.companion.writer import write

__all__ = [
    "MAX_BYTES",
    "Entry",
    "Findings",
    "Misanswer",
    "Sheet",
    "SheetError",
    "Show",
    "Suspect",
    "audit",
    "examine",
    "parse",
    "read_lines",
    "suspects",
    "write",
]
