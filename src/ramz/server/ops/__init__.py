"""Running a server: logs, metrics and retention."""
