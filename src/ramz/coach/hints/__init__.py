"""Choosing what to tell a player who asks for help."""
