"""Turns a clinical note into findings and patient facts."""
