"""Puts files on the shelf: all of them, or nothing."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from knowledge.errors import InputError
from knowledge.importers.columns import Deidentify
from knowledge.importers.items import ItemReader
from knowledge.importers.opening import UserFile
from knowledge.library.shelf.records import Item
from knowledge.library.shelf.writer import Writer, writing
from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.record import Record

_BAD_ROWS_SHOWN = 20
_PREVIEWED = 200
_PROGRESS_EVERY = 250

#: Hears the share of the files that has been read, and the number of records so far.
Progress = Callable[[float, int], None]


class Imported(Record):
    source: str
    added: int
    #: The records that were there already.
    repeated: int
    #: The added records by kind.
    kinds: dict[str, int]
    skipped: int
    #: The first of the bad rows, each with its line and cause.
    bad_rows: tuple[Text, ...]
    ignored_columns: tuple[str, ...]


@dataclass(frozen=True)
class Preview:
    """The start of a file, as it would be stored."""

    name: str
    items: list[Item]
    bad_rows: list[Text]
    ignored_columns: list[str]
    is_whole: bool


@dataclass(frozen=True)
class Options:
    author: str = ""
    authoritative: bool = False
    skip_bad_rows: bool = False


class Importer:
    def __init__(self, pack: Pack, home: Path, deidentify: Deidentify) -> None:
        self._pack = pack
        self._home = home
        self._deidentify = deidentify
        self._say = pack.messages("import")

    def preview(self, path: Path) -> Preview:
        file = UserFile(path, self._say)
        reader = ItemReader(self._pack, file, self._deidentify)
        found = list(islice(reader, _PREVIEWED))
        items = [each for each in found if isinstance(each, Item)]
        bad = [each for each in found if isinstance(each, Text)][:_BAD_ROWS_SHOWN]
        return Preview(file.name, items, bad, list(reader.ignored), len(found) < _PREVIEWED)

    def run(
        self, paths: Sequence[Path], options: Options, progress: Progress = lambda *_: None
    ) -> list[Imported]:
        # Every file is opened first, so that one over the limit is refused at once.
        files = [UserFile(path, self._say) for path in paths]
        total = sum(file.size for file in files) or 1

        def report(records: int) -> None:
            progress(sum(file.size * file.progress for file in files) / total, records)

        with writing(self._pack, self._home) as writer:
            results = [self._add(file, writer, options, report) for file in files]
            if (count := sum(result.skipped for result in results)) and not options.skip_bad_rows:
                rows = join((row for result in results for row in result.bad_rows), "\n", "\n")
                raise InputError("bad_rows", self._say("bad_rows", count=count, rows=rows))
        return results

    def remove(self, name: str) -> int:
        with writing(self._pack, self._home) as writer:
            return writer.remove(name)

    def _add(
        self, file: UserFile, writer: Writer, options: Options, report: Callable[[int], None]
    ) -> Imported:
        source = writer.begin_source(file.name, options.author, options.authoritative)
        reader = ItemReader(self._pack, file, self._deidentify)
        kinds, bad = Counter[str](), list[Text]()
        read = skipped = 0
        for read, found in enumerate(reader, 1):
            if isinstance(found, Text):
                skipped += 1
                bad = [*bad, found][:_BAD_ROWS_SHOWN]
            elif (options.skip_bad_rows or not skipped) and writer.add(source, found):
                kinds[found.kind] += 1
            if read % _PROGRESS_EVERY == 0:
                report(read)
        file.progress = 1
        writer.end_source(source)
        return Imported(
            source=file.name,
            added=kinds.total(),
            repeated=read - skipped - kinds.total(),
            kinds=dict(kinds),
            skipped=skipped,
            bad_rows=tuple(bad),
            ignored_columns=tuple(reader.ignored),
        )
