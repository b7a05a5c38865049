"""What a player has done alone, and how well they played."""
