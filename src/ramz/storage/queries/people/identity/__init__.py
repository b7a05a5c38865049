"""Queries on who a player is, and on all that they hold."""
