"""Finding strangers to play: the queue for rated duels, and the list of open tables."""
