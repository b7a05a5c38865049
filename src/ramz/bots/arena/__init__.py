"""Bots against each other, on deals that each of them plays from every seat."""

from ramz.bots.arena.matches import Played, play_deals
from ramz.bots.arena.scores import Results, Score, tally

__all__ = ["Played", "Results", "Score", "play_deals", "tally"]
