"""Finding the fewest clues that prove a statement."""
