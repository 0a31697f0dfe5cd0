"""Reads the casebook's files."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from knowledge.errors import InputError
from knowledge.importers.opening import UserFile
from knowledge.importers.rows import Row
from knowledge.importers.tables import table_rows
from knowledge.loader import Pack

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


def read_cases(files: Sequence[Path], pack: Pack) -> Iterator[WrittenCase]:
    for path in files:
        file = UserFile(path, pack.messages("import"))
        if not (rows := list(table_rows(file, lambda name: name.lower() in _COLUMNS))):
            raise InputError("no_cases", f"{file.name} holds no case under a header.")
        yield from (_case(row, file) for row in rows)


def _case(row: Row, file: UserFile) -> WrittenCase:
    cells = {name.lower(): str(cell) for name, cell in row.values.items()}
    if missing := [name for name in _COLUMNS if not cells.get(name)]:
        cause = row.problem.en if row.problem else f"the case has no {missing[0]}."
        raise InputError("bad_case", f"{file.name}, line {row.line}: {cause}")
    disease, record, *written = (cells[name] for name in _COLUMNS)
    phrases = (each.strip() for cell in written for each in _BETWEEN_PHRASES.split(cell))
    return WrittenCase(record, tuple(dict.fromkeys((disease, *filter(None, phrases)))))
