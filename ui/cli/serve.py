"""Starts the app."""

import logging

import click

from ui import logs
from ui.cli.main import OpenClinic


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=int, help="The port.  [default: the first free one from 7860]")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.pass_obj
def serve(open_clinic: OpenClinic, host: str | None, port: int | None, no_browser: bool) -> None:
    """Start the page and the HTTP API."""
    from ui.server.start import start

    logs.configure(logging.INFO)
    start(open_clinic(host=host, port=port), open_browser=not no_browser)
