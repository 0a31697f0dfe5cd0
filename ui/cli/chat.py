"""A visit in the terminal."""

import logging
import sys
from collections.abc import Iterator
from typing import BinaryIO

import click
from pydantic import BaseModel

from ui import logs
from ui.catalogue import translator
from ui.cli import options
from ui.cli.batch import run_batch, text_stream
from ui.cli.main import OpenClinic
from ui.plain import printable
from ui.requests import ChatRequest


@click.command()
@options.as_json
@options.batch
@click.pass_obj
def chat(open_clinic: OpenClinic, as_json: bool, batch: BinaryIO | None) -> None:
    """Hold a visit in the terminal, one message a line."""
    from agent.visit.records import Turn

    class Transcript(BaseModel):
        turns: list[Turn]

    def replay(row: ChatRequest) -> Transcript:
        visit = clinic.visits.open()
        return Transcript(turns=[clinic.visits.send(visit.id, text) for text in row.turns])

    logs.configure(logging.WARNING)
    clinic = open_clinic()
    if batch:
        run_batch(batch, ChatRequest, replay)
        return
    language = clinic.settings.language
    visit = clinic.visits.open()
    for text in _messages(translator("plain", language)("welcome")):
        turn = clinic.visits.send(visit.id, text)
        reply = turn.reply if language == "zh" else turn.reply_en
        click.echo(turn.model_dump_json() if as_json else printable(reply) + "\n")


def _messages(welcome: str) -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from (line.removesuffix("\n") for line in text_stream(sys.stdin.buffer))
        return
    click.echo(welcome, err=True)
    while True:
        click.echo("> ", err=True, nl=False)
        if not (line := sys.stdin.readline()):
            return
        yield line.removesuffix("\n")
