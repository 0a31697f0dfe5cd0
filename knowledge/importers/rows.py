"""A row of a table, and how the rows of a grid of cells get their column names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from knowledge.messages import Catalogue, Text

#: Says whether a column name is one that the caller understands.
Known = Callable[[str], bool]
#: A row's line number and cells.
Cells = tuple[int, Sequence[str]]

#: How many rows of titles and remarks may stand above the header.
HEADER_WITHIN = 30


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    #: By column name. A grid gives stripped strings; JSON gives its own values.
    values: dict[str, Any] = field(default_factory=dict)
    #: Why the row cannot be read. The rows after it still can.
    problem: Text | None = None
    sheet: str = ""


def header_rank(cells: Sequence[str], known: Known) -> tuple[int, int]:
    """How much a row looks like the header: by known names, then by width."""
    names = {cell.strip() for cell in cells} - {""}
    return sum(map(known, names)), len(names)


def named_rows(
    grid: Iterable[Cells], known: Known, messages: Catalogue, sheet: str = ""
) -> Iterator[Row]:
    """The rows below the header, without empty ones and repeats of the header."""
    stripped = ((line, [cell.strip() for cell in cells]) for line, cells in grid)
    # The rule under a Markdown table's header is as good as empty.
    filled = (row for row in stripped if any(cell.strip("-:") for cell in row[1]))
    head = list(islice(filled, HEADER_WITHIN))
    if not head:
        return
    at = max(range(len(head)), key=lambda index: header_rank(head[index][1], known))
    header_line, header = head[at]
    if twice := [name for name in header if name and known(name) and header.count(name) > 1]:
        yield Row(header_line, problem=messages("column_twice", column=twice[0]), sheet=sheet)
        return
    for line, cells in chain(head[at + 1 :], filled):
        if any(cells[len(header) :]):
            problem = messages("too_many_cells", cells=len(cells), columns=len(header))
            yield Row(line, problem=problem, sheet=sheet)
        elif cells != header:
            values = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
            values.pop("", None)
            yield Row(line, values, sheet=sheet)
