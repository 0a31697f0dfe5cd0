"""Starts the app."""

import logging

import click

from ui import logs
from ui.cli.main import OpenClinic


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=int, help="The port.  [default: the first free one from 7860]")
@click.option("--allowed-hosts", metavar="NAMES", help="Host names to answer to, between commas.")
@click.option("--tls-certificate", metavar="FILE", help="Serve HTTPS with this PEM certificate.")
@click.option("--tls-key", metavar="FILE", help="The certificate's private key.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.pass_obj
def serve(open_clinic: OpenClinic, /, no_browser: bool, **flags: object) -> None:
    """Start the page and the HTTP API."""
    from ui.server.start import start

    logs.configure(logging.INFO)
    logs.censor_libraries()
    start(open_clinic(**flags), open_browser=not no_browser)
