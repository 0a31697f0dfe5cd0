"""What a clinic has imported: its store, its index, and the cascade that searches it."""
