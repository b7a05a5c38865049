"""A bot as a guest at a server's table."""
