"""Reads CSV, TSV, Excel, JSON and JSON Lines as rows with their line numbers."""

import contextlib
import csv
import datetime
import warnings
from collections.abc import Iterator
from itertools import islice

from knowledge.errors import InputError
from knowledge.importers.json_rows import json_rows
from knowledge.importers.opening import MAX_ROW_CHARACTERS, UserFile
from knowledge.importers.rows import HEADER_WITHIN, Cells, Known, Row, header_rank, named_rows

_SEPARATORS = ",\t;|，；"

csv.field_size_limit(MAX_ROW_CHARACTERS)


def table_rows(file: UserFile, known: Known) -> Iterator[Row]:
    """The rows of a file in any encoding, in bounded memory. `known` helps to find the header.

    A fault in one row is that row's `problem`; one that spoils the rest raises `InputError`.
    """
    if file.container == "excel":
        return _excel_rows(file, known)
    if file.container == "word":
        raise file.refusal("unknown_format")
    if is_json(file):
        return json_rows(file, known)
    return named_rows(_delimited(file, best_separator(file, known)[0]), known, file.messages)


def is_json(file: UserFile) -> bool:
    start = "".join("".join(piece[:200] for piece in islice(file.pieces(), 50)).split())
    return start.startswith(('{"', "[{")) or (
        file.suffix in (".json", ".jsonl", ".ndjson") and start.startswith(("{", "["))
    )


def best_separator(file: UserFile, known: Known) -> tuple[str, int]:
    """The separator that gives the best header, and how many known names that header has."""
    head = list(islice(filter(str.strip, file.lines()), HEADER_WITHIN))

    def rank(separator: str) -> tuple[int, ...]:
        ranks = [(0, 0)]
        with contextlib.suppress(csv.Error):
            for cells in csv.reader(head, delimiter=separator, skipinitialspace=True):
                ranks.append(header_rank(cells, known))
        # With no known name to go by, a sentence's commas must not outvote the first row.
        return max(ranks) if max(ranks)[0] else (0, *(width for _, width in ranks[1:3]))

    best = max(_SEPARATORS, key=rank)
    return best, rank(best)[0]


def _delimited(file: UserFile, separator: str) -> Iterator[Cells]:
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from file.lines()
        ended = True

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # The reader only asks beyond the last line while a quotation is open.
            if ended:
                raise file.refusal("open_quote", line=line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise file.refusal("open_quote", line=line) from None


def _excel_rows(file: UserFile, known: Known) -> Iterator[Row]:
    from openpyxl import load_workbook

    try:
        with file.path.open("rb") as content:
            with warnings.catch_warnings(action="ignore"):
                book = load_workbook(content, read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                # Some programs write a wrong size, which would hide rows.
                sheet.reset_dimensions()
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                grid = ((line, [_cell(value) for value in values]) for line, values in rows)
                title = sheet.title if len(sheets) > 1 else ""
                for row in named_rows(grid, known, file.messages, title):
                    file.progress = content.tell() / file.size
                    yield row
    except InputError:
        raise
    except Exception:  # A damaged workbook can make openpyxl raise nearly anything.
        raise file.refusal("damaged_file") from None


def _cell(value: object) -> str:
    """A cell as a CSV export would hold it."""
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = "" if value is None else str(value)
    return text.replace("_x000D_", "").replace("\r\n", "\n")
