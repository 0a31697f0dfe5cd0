"""Maths problems whose premises may be false."""
