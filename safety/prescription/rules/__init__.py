"""What is checked once a prescription has been read."""
