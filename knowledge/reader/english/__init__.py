"""Reads English signs whose words are inflected, reordered or set apart."""
