"""The coach's operations: hints, puzzles, lessons and reviews."""
