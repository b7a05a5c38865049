"""Who a request comes from, and what a player can do about their devices and data."""
