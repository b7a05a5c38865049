"""What is in the box: the tiles and the question cards, and pictures of tiles."""
