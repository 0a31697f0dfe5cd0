"""Measures the product: benchmarks, accuracy and speed."""
