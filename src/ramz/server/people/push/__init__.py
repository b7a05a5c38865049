"""Web Push: telling a player of a turn, a match or a round while no page of theirs looks."""
