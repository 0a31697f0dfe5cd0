"""The knowledge pack, its loader, the note reader and the library."""
