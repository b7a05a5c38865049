"""What can be wrong with a move or a record."""

from ramz.text import RamzError


class MalformedError(RamzError):
    """The input is not a tile, code, question, move or deal at all."""


class IllegalMoveError(RamzError):
    """The move is well formed, but the rules don't allow it now."""


class RecordError(RamzError):
    """A game record is damaged, breaks the rules, or comes from a newer release."""
