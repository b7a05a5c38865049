"""The checks of `ramz doctor`."""
