"""What the rivals have heard, how they tend to play, and what their moves give away."""
