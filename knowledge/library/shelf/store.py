"""Reads the shelf. It uses sqlite3 alone, which a one-off command can afford to import."""

import hashlib
import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

from knowledge.errors import BianzhengError
from knowledge.library.shelf.records import Item, ItemKind, Source, Stored
from knowledge.messages import Catalogue

DATABASE = "library.db"

#: Cases have an index of their own, so that their number never slows a question.
Index = Literal["text_terms", "case_terms"]

#: BM25 ranks the newest this many matches, which bounds the time for a very common word.
_RANKED = 1000
_SELECT = """
    select items.id, sources.name, sources.authoritative, kind, question, answer, line, cited,
           syndrome, formula, prescription
    from items join sources on sources.id = items.source
"""


class Shelf:
    def __init__(self, home: Path, messages: Catalogue) -> None:
        self.path = home / DATABASE
        self._messages = messages
        self._thread = threading.local()

    @property
    def exists(self) -> bool:
        return self.path.exists()

    def sources(self) -> list[Source]:
        fields = list(Source.model_fields)
        rows = self._rows(f"select {', '.join(fields)} from sources order by id")
        return [Source(**dict(zip(fields, row, strict=True))) for row in rows]

    def asking(self, question: str, limit: int) -> list[Stored]:
        """The newest items whose question has this key."""
        newest = "where exact = ? order by items.id desc limit ?"
        return list(self._stored(newest, number_for(question), limit))

    def known(self, names: Iterable[str]) -> list[str]:
        """Those of the names that are a subject, or the name of a book."""
        query = """
            select distinct value from json_each(?)
            where exists (select 1 from subjects where name = value)
        """
        return [row[0] for row in self._rows(query, json.dumps(list(names)))]

    def about(self, name: str, kind: ItemKind, limit: int) -> list[Stored]:
        """The newest items under a subject or the name of a book."""
        newest = "join subjects on item = items.id where subjects.name = ? and kind = ?"
        return list(self._stored(f"{newest} order by item desc limit ?", name, kind, limit))

    def ranked(self, index: Index, match: str, limit: int, among: int = _RANKED) -> list[Stored]:
        """The best matches by BM25, a question counting three times its answer."""
        query = f"""
            select rowid from (
                select rowid, bm25({index}, 3, 1) as score from {index}
                where {index} match ? order by rowid desc limit ?
            ) order by score limit ?
        """
        ids = [row[0] for row in self._rows(query, match, among, limit)]
        found = self._stored(f"where items.id in ({','.join('?' * len(ids))})", *ids)
        return sorted(found, key=lambda stored: ids.index(stored.id))

    def count(self, index: Index, match: str, limit: int) -> int:
        """How many match, counting no further than `limit`."""
        query = f"select count(*) from (select 1 from {index} where {index} match ? limit ?)"
        return sum(row[0] for row in self._rows(query, match, limit))

    def page(self, source: int, offset: int, limit: int) -> list[Stored]:
        held = "select item from holdings where source = ? order by item limit ? offset ?"
        return list(self._stored(f"where items.id in ({held})", source, limit, offset))

    def everything(self) -> Iterator[Stored]:
        return self._stored("")

    def differentiated(self, limit: int) -> Iterator[Stored]:
        """The newest items that name a syndrome."""
        return self._stored("where syndrome != '' order by items.id desc limit ?", limit)

    def _stored(self, condition: str, *values: object) -> Iterator[Stored]:
        for number, source, authoritative, *item in self._rows(_SELECT + condition, *values):
            yield Stored(number, source, bool(authoritative), Item(*item))

    def _rows(self, query: str, *values: object) -> Iterator[Sequence[Any]]:
        if not self.exists:
            return
        try:
            if not hasattr(self._thread, "connection"):
                self._thread.connection = sqlite3.connect(self.path)
                self._thread.connection.execute("pragma query_only = on")
            yield from self._thread.connection.execute(query, values)
        except sqlite3.Error as error:
            # The first import makes the file a moment before its tables.
            if "no such table" not in str(error):
                cause = self._messages("shelf_failed", path=self.path, cause=error)
                raise BianzhengError("library_unusable", cause) from None


def number_for(text: str) -> int:
    """A hash that fits an SQLite integer."""
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def quoted(terms: Sequence[str], operator: Literal["AND", "OR"]) -> str:
    """Terms for `match`, each quoted so that nothing in it is read as syntax."""
    strings = ('"' + term.replace('"', '""') + '"' for term in dict.fromkeys(terms))
    return "(" + f" {operator} ".join(strings) + ")"
