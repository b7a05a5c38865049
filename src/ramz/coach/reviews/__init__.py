"""Judging single moves, and reviewing whole games."""
