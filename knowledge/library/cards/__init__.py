"""An entry of the pack as sections of text, each with its sources."""
