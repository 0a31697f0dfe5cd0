"""A user's file as rows whose fields are found under any of their usual names."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, Protocol, TypeVar

from agent.assistant import storable
from evaluation.bench.plan import MAX_BYTES
from evaluation.bench.wording import document, say
from knowledge.errors import InputError
from knowledge.importers.opening import MEGABYTE, UserFile
from knowledge.importers.rows import HEADER_WITHIN
from knowledge.importers.tables import best_separator, is_json, table_rows
from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.normalise import fold

MAX_CASES = 20_000

_UNSPOKEN = re.compile(r"[\W_]+")


class Identified(Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=Identified)


class Source:
    """`name` is what the user calls the file, since an upload is stored under another."""

    def __init__(self, path: Path, pack: Pack, name: str | None = None) -> None:
        self.pack = pack
        self.file = UserFile(path, pack.messages("import"), name)
        self.name = self.file.name
        if self.file.size > MAX_BYTES:
            sizes = {"size": math.ceil(self.file.size / MEGABYTE), "limit": MAX_BYTES // MEGABYTE}
            raise self.file.refusal("too_large", **sizes)

    @property
    def is_plain_text(self) -> bool:
        return self.file.container == "text" and not is_json(self.file)

    @property
    def head(self) -> list[str]:
        """The first lines of a plain text that are not blank."""
        return list(islice(filter(str.strip, self.file.lines()), HEADER_WITHIN))

    @property
    def has_header(self) -> bool:
        return best_separator(self.file, _is_known)[1] > 0

    def rows(self) -> Iterator["Fields"]:
        # Read as a table, JSON under a comment or a code fence would give nonsense.
        if self.is_plain_text and any(line.lstrip().startswith('{"') for line in self.head):
            raise self.refusal("text_before_json", 1)
        for row in table_rows(self.file, _is_known):
            if row.problem:
                raise InputError("malformed_row", self.placed(row.problem, row.line))
            # A workbook's cover or notes, beside the sheet that matters.
            if row.sheet and sum(map(_is_known, row.values)) < 2:
                continue
            yield Fields(self, row.line, row.values)

    def first_row(self) -> "Fields":
        for row in self.rows():
            return row
        raise self.refusal("no_rows")

    def refusal(self, code: str, line: int | None = None, /, **values: object) -> InputError:
        return InputError(code, self.placed(say(code, **values), line))

    def placed(self, cause: Text, line: int | None = None) -> Text:
        if line is not None:
            cause = self.file.messages("at_line", line=line, cause=cause)
        return self.file.messages("in_file", file=self.name, cause=cause)

    def distinct(self, cases: Iterable[tuple[int, C]]) -> dict[str, C]:
        """Cases by id, each given with its line."""
        found: dict[str, C] = {}
        for line, case in cases:
            if case.id in found:
                raise self.refusal("repeated_case", line, id=case.id)
            if len(found) == MAX_CASES:
                raise self.refusal("too_many_cases", limit=MAX_CASES)
            found[case.id] = case
        if not found:
            raise self.refusal("no_rows")
        return found


@dataclass(frozen=True, slots=True)
class Fields:
    """One row. Fields go by their names in `data/columns.yaml`."""

    source: Source
    line: int
    values: Mapping[str, Any]

    def columns(self, field: str) -> tuple[str, ...]:
        """The row's own names for a field, the preferred first."""
        return _columns(tuple(self.values), field)

    def get(self, field: str) -> Any:
        """The first value that is not blank, or None."""
        for name in self.columns(field):
            if not _is_blank(value := self.values[name]):
                return value
        return None

    def text(self, field: str) -> str:
        return as_text(self.get(field))

    @property
    def id(self) -> str:
        return as_id(self.get("id"))

    def required(self, field: str) -> str:
        if text := self.text(field):
            return text
        raise self.missing(field)

    def missing(self, field: str) -> InputError:
        return self.refusal("missing_field", column=(*self.columns(field), *_aliases()[field])[0])

    def refusal(self, code: str, /, **values: object) -> InputError:
        return self.source.refusal(code, self.line, **values)


def as_text(value: object) -> str:
    """A cell or JSON value as text that can be stored; a list is joined by semicolons."""
    if isinstance(value, str):
        text = value if value.isprintable() else storable(value).replace("\r\n", "\n")
        return unicodedata.normalize("NFC", text).strip()
    if isinstance(value, list):
        return ";".join(map(as_text, value))
    if isinstance(value, dict):
        return ";".join(f"{as_text(key)}:{as_text(item)}" for key, item in value.items())
    return "" if _is_blank(value) else str(value)


def as_id(value: object) -> str:
    """pandas writes 12 as 12.0 in a column that has a gap."""
    if isinstance(value, int):
        return str(value)
    text = as_text(value)
    return text[:-2] if text.endswith(".0") and text[:-2].isdecimal() else text


def _is_blank(value: object) -> bool:
    # NaN is how pandas writes an empty cell.
    return value is None or value == "" or (isinstance(value, float) and math.isnan(value))


def _key(column: str) -> str:
    return _UNSPOKEN.sub("", fold(column))


@cache
def _aliases() -> dict[str, list[str]]:
    return document("columns", dict[str, list[str]])


@cache
def _known() -> frozenset[str]:
    return frozenset(_key(name) for names in _aliases().values() for name in names)


def _is_known(column: str) -> bool:
    return _key(column) in _known()


@lru_cache(maxsize=1024)
def _columns(present: tuple[str, ...], field: str) -> tuple[str, ...]:
    by_key = {_key(column): column for column in present}
    return tuple(by_key[key] for key in map(_key, _aliases()[field]) if key in by_key)
