"""Who waits for a stranger to play."""
