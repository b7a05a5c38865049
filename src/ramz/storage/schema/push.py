"""Where to send a player's notifications."""
