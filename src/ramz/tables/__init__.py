"""A game and the people around it. All of it is pure: time and chance are passed in."""
