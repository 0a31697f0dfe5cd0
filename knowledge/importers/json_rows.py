"""The objects of a JSON or JSON Lines file, one at a time."""

import contextlib
import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from knowledge.importers.opening import MAX_ROW_CHARACTERS, UserFile
from knowledge.importers.rows import Known, Row

# Not strict, since people break long strings across lines.
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN = re.compile(r"[\s,]*")
_LIST_OF_OBJECTS = re.compile(r'"\s*:\s*(\[)\s*\{')
_CHUNK = 1 << 16


def json_rows(file: UserFile, known: Known) -> Iterator[Row]:
    """Takes a list, a list inside one object, or objects one after another."""
    values = _lines(file) if _is_line_by_line(file) else _Stream(file).values(known)
    for line, value in values:
        if isinstance(value, dict):
            yield Row(line, value)
        elif isinstance(value, Exception):
            cause = getattr(value, "msg", type(value).__name__)
            yield Row(line, problem=file.messages("not_json", cause=cause))
        else:
            yield Row(line, problem=file.messages("not_an_object"))


def _is_line_by_line(file: UserFile) -> bool:
    head = list(islice(filter(None, map(str.strip, file.pieces())), 5))
    whole = [line for line in head if line.startswith("{") and line.rstrip(",").endswith("}")]
    return len(head) > 1 and head[0].startswith("{") and 2 * len(whole) >= len(head)


def _lines(file: UserFile) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(file.lines(), 1):
        if text := line.strip().rstrip(","):
            try:
                yield number, _DECODER.decode(text)
            except (ValueError, RecursionError) as error:
                yield number, error


class _Stream:
    """A window that slides over the file, so that memory does not grow with it."""

    def __init__(self, file: UserFile) -> None:
        self._file = file
        self._pieces = file.pieces()
        self._text = ""
        self._at = 0
        self._line = 1

    def values(self, known: Known) -> Iterator[tuple[int, Any]]:
        wrapped = self._enter_wrapper(known)
        while mark := self._next_mark():
            if mark != "[":
                yield self._line, self._value()
                continue
            self._move(self._at + 1)
            while (mark := self._next_mark()) != "]":
                if not mark:
                    raise self._file.refusal("cut_short", line=self._line)
                yield self._line, self._value()
            if wrapped:
                return
            self._move(self._at + 1)

    def _enter_wrapper(self, known: Known) -> bool:
        """Move to the list in `{"data": [...]}`, unless the object is itself a row."""
        if self._next_mark() != "{":
            return False
        self._read(MAX_ROW_CHARACTERS)
        with contextlib.suppress(ValueError, RecursionError):
            if sum(map(known, _DECODER.raw_decode(self._text, self._at)[0])) > 1:
                return False
        if inner := _LIST_OF_OBJECTS.search(self._text, self._at):
            self._move(inner.start(1))
        return bool(inner)

    def _next_mark(self) -> str:
        while True:
            gap = _BETWEEN.match(self._text, self._at)
            self._move(gap.end() if gap else self._at)
            if self._at < len(self._text) or not self._read(_CHUNK):
                return self._text[self._at : self._at + 1]

    def _value(self) -> Any:
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except (ValueError, RecursionError) as error:
                if len(self._text) - self._at < MAX_ROW_CHARACTERS and self._read(_CHUNK):
                    continue
                self._move(max(self._at, min(getattr(error, "pos", 0), len(self._text))))
                cause = getattr(error, "msg", type(error).__name__)
                raise self._file.refusal("broken_json", line=self._line, cause=cause) from None
            self._move(end)
            return value

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _read(self, wanted: int) -> bool:
        """Whether there was more. At the end of the file the window stays where it is."""
        more = []
        for piece in self._pieces:
            more.append(piece)
            wanted -= len(piece)
            if wanted <= 0:
                break
        if more:
            self._text, self._at = self._text[self._at :] + "".join(more), 0
        return bool(more)
