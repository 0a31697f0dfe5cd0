"""One visit, turn by turn."""
