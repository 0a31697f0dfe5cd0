"""Benchmarks: their formats, arms, scorers, runs and reports."""
