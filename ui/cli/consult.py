"""The one-off commands: diagnose, check and ask."""

import re
import sys
from collections.abc import Callable
from typing import BinaryIO, TypeVar, get_args

import click
from pydantic import BaseModel

from agent.differentiation.records import Task
from knowledge.encoding import decode
from ui.cli import options
from ui.cli.batch import run_batch
from ui.cli.main import OpenClinic
from ui.plain import PlainText
from ui.requests import DiagnoseRequest, TextRequest

R = TypeVar("R", bound=BaseModel)

text_argument = click.argument("text", required=False)


@click.command()
@text_argument
@click.option("--candidates", metavar="'A;B'", help="Judge these, and no others.")
@click.option("--task", type=click.Choice(get_args(Task)), help="What the candidates are.")
@click.option(
    "--acknowledge", is_flag=True, help="The note's emergency is dealt with: offer plans."
)
@options.as_json
@options.batch
@click.pass_obj
def diagnose(
    open_clinic: OpenClinic,
    text: str | None,
    candidates: str | None,
    task: Task | None,
    acknowledge: bool,
    as_json: bool,
    batch: BinaryIO | None,
) -> None:
    """Differentiate one complete note (- for standard input)."""
    assistant = open_clinic().assistant
    names = re.split("[;；]", candidates) if candidates else None
    flags = {"candidates": names, "task": task, "acknowledge": acknowledge}

    def work(row: DiagnoseRequest) -> BaseModel:
        # A row's own values come before the flags.
        unset = {name: value for name, value in flags.items() if getattr(row, name) is None}
        return row.model_copy(update=unset).run(assistant)

    shared = not assistant.settings.model_url
    _run(text, batch, as_json, DiagnoseRequest, work, PlainText(assistant), shared)


@click.command()
@text_argument
@options.as_json
@options.batch
@click.pass_obj
def check(open_clinic: OpenClinic, text: str | None, as_json: bool, batch: BinaryIO | None) -> None:
    """Review a prescription; patient facts may stand in the text."""
    assistant = open_clinic().assistant
    _run(
        text,
        batch,
        as_json,
        TextRequest,
        lambda row: assistant.check(row.text),
        PlainText(assistant),
    )


@click.command()
@text_argument
@options.as_json
@options.batch
@click.pass_obj
def ask(open_clinic: OpenClinic, text: str | None, as_json: bool, batch: BinaryIO | None) -> None:
    """Answer from the library, word for word."""
    assistant = open_clinic().assistant
    _run(
        text, batch, as_json, TextRequest, lambda row: assistant.ask(row.text), PlainText(assistant)
    )


def _run(
    text: str | None,
    batch: BinaryIO | None,
    as_json: bool,
    shape: type[R],
    work: Callable[[R], BaseModel],
    plain: PlainText,
    shared: bool = False,
) -> None:
    if (text is None) == (batch is None):
        raise click.UsageError("Give either TEXT or --batch FILE.")
    if batch:
        run_batch(batch, shape, work, shared)
        return
    if text == "-":
        text = decode(sys.stdin.buffer.read(), "Standard input")
    result = work(shape(text=text))
    click.echo(result.model_dump_json() if as_json else plain(result))
