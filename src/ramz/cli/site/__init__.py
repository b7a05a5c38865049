"""The game as static files: what they hold, and how they get into a folder."""
