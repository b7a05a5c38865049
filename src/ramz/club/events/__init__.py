"""A club evening: its entrants, rounds, results and standings. Nothing here does I/O."""
