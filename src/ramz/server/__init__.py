"""The web server: tables, routes and live updates."""
