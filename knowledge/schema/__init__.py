"""The shapes of the pack's entries. A file that does not fit them is refused."""
