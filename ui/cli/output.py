"""Prints an upkeep command's result, or its failure, in the form that was asked for."""

import functools
import json
from collections.abc import Callable
from typing import Any, NamedTuple

import click
from pydantic_core import to_jsonable_python

from knowledge.errors import InputError
from ui.cli import options
from ui.logs import shown


class Result(NamedTuple):
    #: For `--json`.
    value: object
    text: str
    ok: bool = True


def reported(command: Callable[..., Result | None]) -> Callable[..., None]:
    """Gives a command `--json`, and turns its result into output and an exit status.

    A command that has printed all there is to print returns None.
    """

    @options.as_json
    @functools.wraps(command)
    def run(*args: Any, as_json: bool, **kwargs: Any) -> None:
        try:
            result = command(*args, **kwargs)
        except (click.ClickException, click.Abort):
            raise
        except Exception as error:
            if not as_json:
                raise
            cause = shown(error)
            _print_json({"error": {"code": cause.code, "message": cause.message}})
            raise click.exceptions.Exit(2 if isinstance(error, InputError) else 1) from None
        if result is None:
            return
        if as_json:
            _print_json(result.value)
        else:
            click.echo(result.text)
        if not result.ok:
            raise click.exceptions.Exit(1)

    return run


def _print_json(value: object) -> None:
    click.echo(json.dumps(to_jsonable_python(value), ensure_ascii=False))
