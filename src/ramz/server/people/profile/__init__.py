"""What follows a player between devices, and what their profile shows."""
