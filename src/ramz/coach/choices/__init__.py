"""Why one move wins more often than another, in a player's words."""
