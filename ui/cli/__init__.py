"""The command line. A command imports what is heavy only when it runs."""
