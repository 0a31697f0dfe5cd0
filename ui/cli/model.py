"""The `model` command: start a language model, test it, and calibrate it."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import get_args

import click
from pydantic import TypeAdapter

from agent.assistant import Assistant
from agent.model import serving
from agent.model.client import Client
from agent.model.probe import Support, probe
from agent.model.routing import calibrate as measure
from knowledge.errors import InputError
from ui.cli import options
from ui.cli.main import OpenClinic
from ui.model_facts import ModelFacts
from ui.plain import printable


@click.group()
def model() -> None:
    """Start, test and calibrate a language model. None is needed."""


@model.command()
@click.argument("name", metavar="[MODEL]", required=False)
@click.option(
    "--backend", type=click.Choice(get_args(serving.Backend)), help="[default: by hardware]"
)
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--dry-run", is_flag=True, help="Print the command, and start nothing.")
def serve(name: str | None, backend: serving.Backend | None, port: int, dry_run: bool) -> None:
    """Start a model server on loopback.

    MODEL is a Hugging Face name, a folder or a .gguf file. By default it is the largest Qwen3 that
    fits this machine, which the server downloads the first time.
    """
    machine = serving.hardware()
    click.echo(f"GPU memory: {machine.gpu:.0f} GB. Main memory: {machine.memory:.0f} GB.")
    launch = serving.launch(machine, serving.installed(), port, backend, name)
    click.echo(shlex.join(launch.command))
    click.echo(f"To use it, set BIANZHENG_MODEL_URL={launch.url} and BIANZHENG_MODEL={launch.name}")
    if dry_run:
        return
    environment = os.environ | serving.ENVIRONMENT
    if os.name == "posix":
        # The server takes our place, so that a service manager's signals reach it.
        os.execve(launch.command[0], launch.command, environment)
    sys.exit(subprocess.call(launch.command, env=environment))


@model.command("test")
@options.as_json
@click.pass_obj
def try_out(open_clinic: OpenClinic, as_json: bool) -> None:
    """Say what each configured endpoint supports."""
    assistant = open_clinic().assistant
    found = probe(_client(assistant))
    if as_json:
        click.echo(TypeAdapter(list[Support]).dump_json(found))
    else:
        for support in found:
            _print(ModelFacts(assistant.settings.language).support(support))
    if not all(support.answers for support in found):
        sys.exit(1)


@model.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False
)
@click.option("--limit", type=click.IntRange(1), help="Use only the first so many cases.")
@click.option("--light", is_flag=True, help="Leave out the full protocol, which is slow on a CPU.")
@options.as_json
@click.pass_obj
def calibrate(
    open_clinic: OpenClinic, file: Path | None, limit: int | None, light: bool, as_json: bool
) -> None:
    """Measure the model on labelled cases, and store the best way to use it.

    FILE holds notes with their syndromes, as for `bench run`. Your own cases tell more than the 24
    that are built in.
    """
    from evaluation.calibration import SHIPPED, labelled_cases

    assistant = open_clinic().assistant
    client, cases = _client(assistant), labelled_cases(assistant, file or SHIPPED, limit)
    client.load()
    with click.progressbar(length=len(cases), file=sys.stderr, show_pos=True) as bar:
        calibration = measure(client, assistant.differentiator, cases, lambda: bar.update(1), light)
    if as_json:
        click.echo(calibration.model_dump_json())
    else:
        _print(ModelFacts(assistant.settings.language).routing(client))


def _client(assistant: Assistant) -> Client:
    if assistant.model is None:
        how = "Set BIANZHENG_MODEL_URL, or use the Model tab of the page."
        raise InputError("no_model", f"No model is configured. {how}")
    return assistant.model


def _print(facts: list[tuple[str, str]]) -> None:
    for name, value in facts:
        click.echo(printable(f"{name}: {value}"))
