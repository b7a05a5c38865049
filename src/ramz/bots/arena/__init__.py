"""Bots against each other, on deals that each of them plays from every seat."""

from ramz.bots.arena.league import League, Meeting, TableDeal, play_league, tally_league
from ramz.bots.arena.matches import Played, play_deals
from ramz.bots.arena.ratings import Rating
from ramz.bots.arena.scores import Results, Score, tally

__all__ = [
    "League",
    "Meeting",
    "Played",
    "Rating",
    "Results",
    "Score",
    "TableDeal",
    "play_deals",
    "play_league",
    "tally",
    "tally_league",
]
