"""The tables in use: their copies in memory, their changes, and who is told of them."""
