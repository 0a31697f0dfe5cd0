"""Screens every message for an emergency, by rule."""
