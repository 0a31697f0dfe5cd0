"""Reads the casebook's files."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from knowledge.encoding import decode
from knowledge.errors import InputError

_COLUMNS = ("disease", "record", "pathogenesis", "syndrome")
_BETWEEN_PHRASES = re.compile("[;；]")


class WrittenCase(NamedTuple):
    record: str
    #: Its disease, pathogeneses and syndromes alike, since authors give any of them as the other.
    conclusions: tuple[str, ...]


def files_in(folder: Path) -> list[Path]:
    if files := sorted(folder.glob("*.tsv")):
        return files
    raise InputError("no_cases", f"{folder} holds no .tsv file.")


def read_cases(files: Sequence[Path]) -> Iterator[WrittenCase]:
    for file in files:
        lines = enumerate(decode(file.read_bytes(), str(file)).split("\n"), 1)
        rows = ((number, _cells(line)) for number, line in lines if line.strip())
        if next(rows, (0, ()))[1] != _COLUMNS:
            raise InputError("bad_case", f"{file}: the header must be {', '.join(_COLUMNS)}.")
        for number, cells in rows:
            if len(cells) != len(_COLUMNS) or not all(cells):
                cause = f"{file}, line {number}: a case has {len(_COLUMNS)} cells, split by tabs."
                raise InputError("bad_case", cause)
            disease, record, *written = cells
            phrases = (each.strip() for cell in written for each in _BETWEEN_PHRASES.split(cell))
            yield WrittenCase(record, tuple(dict.fromkeys((disease, *filter(None, phrases)))))


def _cells(line: str) -> tuple[str, ...]:
    return tuple(cell.strip() for cell in line.strip().split("\t"))
