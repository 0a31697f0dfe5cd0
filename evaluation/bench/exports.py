"""Writes a finished run as CSV, Excel, JSON and HTML."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path

from evaluation.bench.display import manifest_lines
from evaluation.bench.html import document
from evaluation.bench.manifest import REPORT, Manifest
from evaluation.bench.report import Report, Table
from evaluation.bench.wording import word
from knowledge.cache import write_atomically
from knowledge.messages import Language, Text

Plain = str | int | float | None

OUTCOMES = "outcomes.jsonl"

_STARTS_A_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
#: XML cannot hold these.
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MOST_IN_A_CELL = 32_767
_ROWS_MEASURED = 50
_NARROWEST, _WIDEST = 10, 70


def export(
    folder: Path,
    report: Report,
    manifest: Manifest,
    outcomes: Iterable[str],
    further: Mapping[str, str],
) -> list[str]:
    """The names of the files."""
    language = manifest.plan.language
    files = {
        "report.html": document(report, manifest).encode(),
        "report.xlsx": workbook(report, manifest),
        REPORT: report.model_dump_json().encode(),
        "scores.csv": as_csv(report.tables[0], language),
        "cases.csv": as_csv(report.tables[-1], language),
        **{name: text.encode() for name, text in further.items()},
    }
    for name, content in files.items():
        write_atomically(folder / name, content)
    # Line by line, since it can run to gigabytes.
    with (folder / OUTCOMES).open("w", encoding="utf-8", newline="") as file:
        file.writelines(outcomes)
    return [*files, OUTCOMES]


def as_csv(table: Table, language: Language) -> bytes:
    """With a byte-order mark, by which Excel knows UTF-8."""
    text, columns = io.StringIO(), table.columns
    writer = csv.writer(text)
    writer.writerow(columns)
    for row in _rows(table, language):
        writer.writerow(f"'{cell}" if _is_like_a_formula(cell) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def workbook(report: Report, manifest: Manifest) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    language, book = manifest.plan.language, Workbook(write_only=True)

    def add(title: str, columns: list[str], rows: Iterator[list[Plain]]) -> None:
        sheet = book.create_sheet(word(title)[language][:31])
        sheet.freeze_panes = "A2"
        headings = [word(f"column.{column}")[language] for column in columns]
        first = list(islice(rows, _ROWS_MEASURED))
        for number, values in enumerate(zip(headings, *first, strict=True), 1):
            sheet.column_dimensions[get_column_letter(number)].width = _width(values)
        sheet.append(headings)
        for row in chain(first, rows):
            cells = [WriteOnlyCell(sheet, _storable(value)) for value in row]
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type = "s"
                if _is_like_a_formula(cell.value):
                    cell.quotePrefix = True  # So that it stays text when it is edited, too.
            sheet.append(cells)

    for table in report.tables:
        add(f"table.{table.name}", table.columns, _rows(table, language))
    add("manifest", ["setting", "value"], map(list, manifest_lines(manifest, language)))
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _rows(table: Table, language: Language) -> Iterator[list[Plain]]:
    columns = table.columns
    for line in table.lines:
        values = map(line.get, columns)
        yield [value[language] if isinstance(value, Text) else value for value in values]


def _is_like_a_formula(value: object) -> bool:
    return isinstance(value, str) and bool(_STARTS_A_FORMULA.match(value))


def _width(values: Iterable[Plain]) -> int:
    """In characters, of which a Chinese one takes two."""
    texts = (value for value in values if isinstance(value, str))
    longest = max(len(text) + sum(not each.isascii() for each in text) for text in texts)
    return min(max(longest + 2, _NARROWEST), _WIDEST)


def _storable(value: Plain) -> Plain:
    return _CONTROL.sub("", value)[:_MOST_IN_A_CELL] if isinstance(value, str) else value
