"""Changes the shelf, one whole transaction at a time."""

import contextlib
import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path

from sqlite_utils import Database, Migrations

from knowledge.errors import BianzhengError, NotFoundError
from knowledge.library.question import MAX_QUESTION_CHARACTERS
from knowledge.library.reading import QuestionReader
from knowledge.library.shelf.passages import book_names
from knowledge.library.shelf.records import PLACE_JOINT, Item
from knowledge.library.shelf.store import DATABASE, number_for
from knowledge.library.shelf.subjects import SubjectReader
from knowledge.library.shelf.terms import Segmenter, bigrams
from knowledge.library.text import key
from knowledge.loader import Pack

_INDEXES = ("text_terms", "case_terms")
_WAIT_SECONDS = 5
_INDEX_BUFFER = 16 << 20
_COLUMNS = attrgetter(*(field.name for field in fields(Item)))

migrations = Migrations("library")


@migrations()
def m001_shelf(db: Database) -> None:
    counts = dict.fromkeys(("pairs", "cases", "passages"), int)
    about = {"name": str, "authoritative": bool, "author": str, "imported_at": str}
    db.create_table("sources", {"id": int, **about, **counts}, pk="id")
    texts = {"kind": str, "question": str, "answer": str, "line": int, "cited": str}
    facts = dict.fromkeys(("syndrome", "formula", "prescription"), str)
    numbers = dict.fromkeys(("source", "fingerprint", "exact"), int)
    items = db.create_table("items", {"id": int, **texts, **facts, **numbers}, pk="id")
    items.create_index(["fingerprint"], unique=True)
    for column in ("source", "exact"):
        items.create_index([column])
    # An item that two files hold is stored once, and stays until both are removed.
    holdings = db.create_table("holdings", {"source": int, "item": int}, pk=("source", "item"))
    holdings.create_index(["item"])
    columns = "name text, item integer, primary key (name, item)"
    db.execute(f"create table subjects({columns}) without rowid")
    for index in _INDEXES:
        db.execute(f"create virtual table {index} using fts5(question, answer)")
        # Fewer and larger segments are written during an import, so fewer are merged.
        db.execute(f"insert into {index}({index}, rank) values ('hashsize', {_INDEX_BUFFER})")


@contextlib.contextmanager
def writing(pack: Pack, home: Path) -> Iterator["Writer"]:
    """Commits at the end. Until then, readers see the shelf as it was."""
    say, path = pack.messages("import"), home / DATABASE
    home.mkdir(parents=True, exist_ok=True, mode=0o700)
    path.touch(mode=0o600)
    try:
        with contextlib.closing(sqlite3.connect(path, timeout=_WAIT_SECONDS)) as connection:
            db = Database(connection)
            db.enable_wal()
            db.execute("pragma secure_delete = on")
            db.execute("pragma cache_size = -32000")
            migrations.apply(db)
            connection.execute("begin immediate")
            yield Writer(pack, db)
            connection.commit()
            db.execute("pragma wal_checkpoint(truncate)")
    except sqlite3.Error as error:
        if "locked" in str(error):
            raise BianzhengError("busy", say("busy")) from None
        cause = say("shelf_failed", path=path, cause=error)
        raise BianzhengError("library_unusable", cause) from None


class Writer:
    def __init__(self, pack: Pack, db: Database) -> None:
        self._pack = pack
        self._run = db.conn.execute
        self._subjects = SubjectReader(pack, QuestionReader(pack))
        self._books: set[tuple[int, str]] = set()
        self._segmenter = Segmenter(pack)

    def begin_source(self, name: str, author: str, authoritative: bool) -> int:
        """A file of a name that is already there adds to that source."""
        if known := self._run("select id from sources where name = ?", (name,)).fetchone():
            self._run(
                "update sources set authoritative = authoritative or ? where id = ?",
                (authoritative, known[0]),
            )
            return int(known[0])
        now = datetime.now(UTC).isoformat(timespec="seconds")
        insert = "insert into sources values (null, ?, ?, ?, ?, 0, 0, 0)"
        return int(self._run(insert, (name, authoritative, author, now)).lastrowid or 0)

    def add(self, source: int, item: Item) -> bool:
        """Whether the item is new."""
        fingerprint = number_for("\0".join((item.kind, item.question, item.answer)))
        known = self._run("select id from items where fingerprint = ?", (fingerprint,)).fetchone()
        number = known[0] if known else self._insert(source, item, fingerprint)
        self._run("insert or ignore into holdings values (?, ?)", (source, number))
        return not known

    def end_source(self, source: int) -> None:
        """Count what it holds. A copy that brought nothing of its own leaves no trace."""
        if not self._run("select 1 from items where source = ?", (source,)).fetchone():
            self._forget(source)
        held = """
            select kind, count(*) from holdings join items on id = item
            where holdings.source = ? group by kind
        """
        counts = Counter(dict(self._run(held, (source,)).fetchall()))
        update = "update sources set pairs = ?, cases = ?, passages = ? where id = ?"
        self._run(update, (counts["pair"], counts["case"], counts["passage"], source))

    def remove(self, name: str) -> int:
        """Remove a source by its name or number. Gives how many items went with it."""
        find = "select id from sources where name = ?1 or id = ?1 order by name != ?1"
        if not (found := self._run(find, (name,)).fetchone()):
            raise NotFoundError("no_source", self._pack.messages("import")("no_source", name=name))
        self._forget(found[0])
        other = "select min(source) from holdings where item = items.id"
        self._run(f"update items set source = coalesce(({other}), source) where source = ?", found)
        going = "(select id from items where source = ?)"
        self._run(f"delete from subjects where item in {going}", found)
        for index in _INDEXES:
            self._run(f"delete from {index} where rowid in {going}", found)
            # Or the index would keep the removed words in its old segments.
            self._run(f"insert into {index}({index}) values ('optimize')")
        return int(self._run("delete from items where source = ?", found).rowcount)

    def _forget(self, source: int) -> None:
        self._run("delete from holdings where source = ?", (source,))
        self._run("delete from sources where id = ?", (source,))

    def _insert(self, source: int, item: Item, fingerprint: int) -> int:
        values = (*_COLUMNS(item), source, fingerprint, number_for(key(item.question)))
        insert = f"insert into items values (null{', ?' * len(values)})"
        number = int(self._run(insert, values).lastrowid or 0)
        for name in self._names(source, item):
            self._run("insert or ignore into subjects values (?, ?)", (name, number))
        index = "case_terms" if item.kind == "case" else "text_terms"
        words = self._segmenter.words(item.question) if item.kind != "case" else []
        terms = (" ".join(bigrams(item.question) + words), " ".join(bigrams(item.answer)))
        self._run(
            f"insert into {index}(rowid, question, answer) values (?, ?, ?)", (number, *terms)
        )
        return number

    def _names(self, source: int, item: Item) -> list[str]:
        """A pair's subjects. A book's first passage stands for it under the book's names."""
        if item.kind == "pair" and len(item.question) <= MAX_QUESTION_CHARACTERS:
            return self._subjects.subjects(item.question)
        title, has_chapter, _ = item.question.partition(PLACE_JOINT)
        if item.kind != "passage" or not has_chapter or (source, title) in self._books:
            return []
        self._books.add((source, title))
        return book_names(self._pack, title)
