"""Reads the files that a clinic brings, as people really save them."""
