"""A clinic's own edits, kept in its data folder and laid over the shipped pack."""
