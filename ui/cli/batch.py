"""Runs JSON Lines rows: one line out for each row in, whatever happens to the others."""

import io
import json
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, TypeVar, cast

import click
from pydantic import BaseModel, ValidationError

from agent.assistant import storable
from knowledge.encoding import SAMPLE_BYTES, detect_encoding
from knowledge.errors import InputError
from ui.cli.cores import map_on_cores
from ui.logs import shown
from ui.requests import failure, invalid

R = TypeVar("R", bound=BaseModel)


def run_batch(
    file: BinaryIO, shape: type[R], work: Callable[[R], BaseModel], shared: bool = False
) -> None:
    """`shared` lets several processes take rows; `work` must then hold no file or connection."""

    def answer(numbered: tuple[int, str]) -> tuple[str, bool]:
        row: dict[str, Any] = {}
        try:
            row = _parse(*numbered)
            result, failed = work(_validated(shape, row)).model_dump(mode="json"), False
        except Exception as error:
            cause = shown(error)
            result, failed = failure(cause.code, cause.message), True
        return storable(json.dumps({"id": row.get("id"), **result}, ensure_ascii=False)), failed

    any_failed = False
    for line, failed in (map_on_cores if shared else map)(answer, _lines(file)):
        click.echo(line)
        any_failed |= failed
    if any_failed:
        raise click.exceptions.Exit(1)


def text_stream(file: BinaryIO) -> io.TextIOWrapper:
    """The file as text, in the encoding that it starts in. Other bytes become surrogates."""
    buffered = io.BufferedReader(cast(io.RawIOBase, _Unbuffered(file)), SAMPLE_BYTES)
    encoding = detect_encoding(buffered.peek(SAMPLE_BYTES))
    wide = encoding.startswith(("utf-16", "utf-32"))
    return io.TextIOWrapper(buffered, encoding, "surrogatepass" if wide else "surrogateescape")


class _Unbuffered(io.RawIOBase):
    """Gives what has arrived without waiting for more, so that a pipe is answered row by row."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = cast(io.BufferedIOBase, file)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._file.readinto1(buffer)


def _lines(file: BinaryIO) -> Iterator[tuple[int, str]]:
    try:
        for number, line in enumerate(text_stream(file), 1):
            # Files joined with `cat` keep each one's byte-order mark; DOS ends one with Ctrl-Z.
            if line := line.strip().strip("\ufeff\x1a"):
                yield number, line
    except UnicodeDecodeError as error:
        cause = f"The file is not whole {error.encoding} text. Save it as UTF-8."
        raise InputError("unreadable_encoding", cause) from None


def _parse(number: int, line: str) -> dict[str, Any]:
    if storable(line) != line:
        cause = f"Line {number} has bytes of another encoding. Save the file as UTF-8."
        raise InputError("unreadable_encoding", cause)
    try:
        row = json.loads(line, strict=False, parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        detail = error.msg if isinstance(error, json.JSONDecodeError) else "too large or too deep"
        raise InputError("invalid_json", f"Line {number} is not JSON: {detail}.") from None
    if not isinstance(row, dict):
        raise InputError("invalid_json", f"Line {number} is not a JSON object.")
    return row


def _validated(shape: type[R], row: dict[str, Any]) -> R:
    try:
        return shape.model_validate(row | {"id": None})
    except ValidationError as error:
        raise invalid(error.errors()) from None
