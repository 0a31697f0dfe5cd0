"""The web server: the HTTP API, and the page mounted beside it."""
