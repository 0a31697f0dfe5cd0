"""Removes what identifies a patient."""
