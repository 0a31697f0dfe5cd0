"""Who may use a shared installation: accounts, their passwords and their tokens."""
