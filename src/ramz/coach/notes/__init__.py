"""What a seat has heard, and what it can write on its note sheet."""
