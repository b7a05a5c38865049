"""What only a server can do for players: identity, the queue, events and notifications."""
