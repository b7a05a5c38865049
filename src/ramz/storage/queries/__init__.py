"""Queries, by the kind of row. Each takes a connection first, for `Database` to run."""
