"""Measures the knowledge judge on outside sets: `python -m evaluation.accuracy SET PATH`."""
