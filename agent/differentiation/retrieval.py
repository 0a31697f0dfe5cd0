"""Full-text retrieval of the standards that share signs with a case."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from threading import Lock

from agent.differentiation.standards import build_standards
from knowledge.loader import Pack


def build_index(pack: Pack) -> bytes:
    """An SQLite database with a row for each standard, whose words are its findings."""
    standards = pack.compiled(build_standards).all
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("create virtual table signs using fts5(terms, content='', tokenize=ascii)")
        database.executemany(
            "insert into signs(rowid, terms) values (?, ?)",
            (
                (number, " ".join(map(_word, standard.profile.reach)))
                for number, standard in enumerate(standards)
            ),
        )
        database.commit()
        return database.serialize()


class Index:
    def __init__(self, pack: Pack) -> None:
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.deserialize(pack.compiled(build_index))
        self._lock = Lock()

    def search(self, terms: Iterable[str], limit: int) -> list[int]:
        """The numbers of the standards that match best by BM25."""
        query = " OR ".join(sorted(map(_word, terms)))
        if not query:
            return []
        with self._lock:
            rows = self._database.execute(
                "select rowid from signs where signs match ? order by rank, rowid limit ?",
                (query, limit),
            )
            return [number for (number,) in rows]

    def __del__(self) -> None:
        self._database.close()


def _word(term: str) -> str:
    # One token whatever the term holds, and never query syntax.
    return term.encode().hex()
