"""The SQLite store that is the truth about every visit."""
