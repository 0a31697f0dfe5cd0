"""Any supported file as items for the shelf."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from knowledge.importers.books import BookReader
from knowledge.importers.columns import Columns, Deidentify
from knowledge.importers.opening import UserFile
from knowledge.importers.rows import Row, header_rank, named_rows
from knowledge.importers.tables import best_separator, is_json, table_rows
from knowledge.importers.word import word_blocks
from knowledge.library.shelf.records import Item
from knowledge.loader import Pack
from knowledge.messages import Text, join

MAX_RECORD_CHARACTERS = 50_000
_PROSE = (".md", ".markdown", ".txt", ".text", "")
_TABLES = (".csv", ".tsv", ".tab", ".json", ".jsonl", ".ndjson", ".xls", ".xlsx")
_MOST_COLUMNS_SHOWN = 30


class ItemReader:
    """Reads one file."""

    def __init__(self, pack: Pack, file: UserFile, deidentify: Deidentify) -> None:
        self._pack = pack
        self._file = file
        self._say = file.messages
        self._columns = Columns(pack, deidentify)
        #: The columns that were seen and are not stored.
        self.ignored: dict[str, None] = {}

    def __iter__(self) -> Iterator[Item | Text]:
        """Each item, or for a bad row its place and cause."""
        is_empty = True
        for found in self._read():
            is_empty = False
            yield found
        if is_empty and self.ignored:
            raise self._file.refusal("no_columns", columns=join(self.ignored))
        if is_empty:
            raise self._file.refusal("no_records")

    def _read(self) -> Iterator[Item | Text]:
        file, known = self._file, self._columns.known
        if file.container == "word":
            return self._word()
        if file.container == "excel" or file.suffix in _TABLES or is_json(file):
            return self._rows(table_rows(file, known))
        if best_separator(file, known)[1] > 1:
            return self._rows(table_rows(file, known))
        if file.suffix not in _PROSE:
            raise file.refusal("unknown_format")
        return self._checked(self._book(wrapped=True).items(enumerate(file.lines(), 1)))

    def _book(self, wrapped: bool) -> BookReader:
        return BookReader(self._pack, self._columns, Path(self._file.name).stem, wrapped)

    def _word(self) -> Iterator[Item | Text]:
        """A table with known columns gives rows. Any other is read as prose."""
        book, known = self._book(wrapped=False), self._columns.known
        blocks = enumerate(word_blocks(self._file), 1)
        for is_table, group in groupby(blocks, key=lambda block: isinstance(block[1], list)):
            if not is_table:
                yield from self._checked(book.items((line, str(text)) for line, text in group))
                continue
            grid = [(line, list(cells)) for line, cells in group]
            # A form has its labels beside their values, so half its cells are known at most.
            ranks = (header_rank(cells, known) for _, cells in grid[:3])
            if any(names > 1 and 2 * names > width for names, width in ranks):
                yield from self._rows(named_rows(grid, known, self._say))
            else:
                yield from self._checked(book.items((n, "：".join(cells)) for n, cells in grid))

    def _checked(self, items: Iterator[Item]) -> Iterator[Item | Text]:
        for item in items:
            length = len(item.question) + len(item.answer)
            yield (
                self._at(Row(item.line), self._too_long(length))
                if length > MAX_RECORD_CHARACTERS
                else item
            )

    def _rows(self, rows: Iterator[Row]) -> Iterator[Item | Text]:
        layout_seen = set()
        for row in rows:
            found = row.problem or self._item(row)
            if isinstance(found, Item):
                layout_seen.add(row.sheet)
                yield found
            elif found:
                yield self._at(row, found)
            elif row.sheet in layout_seen:
                yield self._at(row, self._say("unknown_keys", columns=join(row.values)))

    def _item(self, row: Row) -> Item | Text | None:
        length = sum(
            len(str(value)) for name, value in row.values.items() if self._columns.known(name)
        )
        if length > MAX_RECORD_CHARACTERS:
            return self._too_long(length)
        found = self._columns.item(row.values, row.line)
        for name in row.values:
            is_stored = found and self._columns.role(name) not in (None, "person")
            if not is_stored and len(self.ignored) < _MOST_COLUMNS_SHOWN:
                self.ignored[name[:40]] = None
        return found

    def _too_long(self, length: int) -> Text:
        return self._say("record_too_long", length=length, limit=MAX_RECORD_CHARACTERS)

    def _at(self, row: Row, cause: Text) -> Text:
        key = "at_sheet_line" if row.sheet else "at_line"
        place = self._say(key, sheet=row.sheet, line=row.line, cause=cause)
        return self._say("in_file", file=self._file.name, cause=place)
