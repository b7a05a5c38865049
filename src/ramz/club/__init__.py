"""Ratings, matchmaking, pairings and standings. Pure: time and chance are passed in."""
