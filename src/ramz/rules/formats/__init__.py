"""Games and views as JSON."""
