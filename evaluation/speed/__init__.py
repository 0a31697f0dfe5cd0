"""Times the real program against its speed and load targets."""
