"""Reads the audit trail: verifies it, and exports it."""
