"""What lets several servers share one database."""
