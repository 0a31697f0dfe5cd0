"""Reads a prescription as it is really written, and checks it."""
