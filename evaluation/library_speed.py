"""Measures importing and asking at scale: `python -m evaluation.library_speed [RECORDS...]`.

The records are made up from the pack's names. Times are processor time.
"""

import contextlib
import json
import random
import resource
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from knowledge.importers.importer import Importer, Options
from knowledge.library.library import Library
from knowledge.library.shelf.store import quoted
from knowledge.library.shelf.terms import bigrams
from knowledge.library.tables import questions
from knowledge.loader import Pack
from safety.privacy.deidentify import Deidentifier

_ASKED = 150
_ASPECTS = ("dose", "actions", "composition", "storage", "origin", "cautions")


class Maker:
    """Makes up medicines from the pack's herbs and formulas, so that they share many words."""

    def __init__(self, pack: Pack) -> None:
        self._random = random.Random(0)
        self._herbs, self._formulas = list(pack.herbs), list(pack.formulas)
        self._signs = list(pack.findings)
        self._aspects = questions(pack).aspects

    def subject(self) -> str:
        return "".join(self._random.sample(self._herbs, 2)) + self._random.choice(self._formulas)

    def question(self, subject: str, aspect: str, wording: int = 0) -> str:
        return subject + self._aspects[aspect][wording]

    def pairs(self, count: int) -> Iterator[tuple[str, str, str]]:
        for _ in range(count):
            words = self._random.sample(self._herbs, 12) + self._random.sample(self._signs, 16)
            yield self.subject(), self._random.choice(_ASPECTS), "，".join(words)

    def case(self) -> dict[str, str]:
        signs, herbs = self._random.sample(self._signs, 20), self._random.sample(self._herbs, 10)
        formula = self._random.choice(self._formulas)
        return {"symptoms": "，".join(signs), "formula": formula, "prescription": " ".join(herbs)}


def _imported(pack: Pack, path: Path) -> str:
    start = time.process_time()
    added = Importer(pack, path.parent, Deidentifier(pack)).run([path], Options())[0].kinds
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{added}: imported in {time.process_time() - start:.0f} s, peak {peak} MB"


def measure_cases(pack: Pack, home: Path, count: int) -> str:
    maker, path = Maker(pack), home / "cases.jsonl"
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(maker.case(), ensure_ascii=False) + "\n" for _ in range(count))
    return _imported(pack, path)


def _p95(work: Callable[[str], object], texts: Sequence[str]) -> float:
    work(texts[0])
    times = []
    for text in texts:
        start = time.process_time()
        work(text)
        times.append(time.process_time() - start)
    return 1000 * statistics.quantiles(times, n=20)[-1]


def measure(pack: Pack, home: Path, count: int) -> Iterator[str]:
    maker, path, sample = Maker(pack), home / "pairs.jsonl", []
    with path.open("w", encoding="utf-8") as file:
        for number, (subject, aspect, answer) in enumerate(maker.pairs(count)):
            row = {"question": maker.question(subject, aspect), "answer": answer}
            print(json.dumps(row, ensure_ascii=False), file=file)
            if number % max(1, count // _ASKED) == 0:
                sample.append((subject, aspect))
    yield _imported(pack, path)

    library = Library(pack, home)
    kinds = {
        "exact": [maker.question(*asked) for asked in sample],
        "reworded": [maker.question(*asked, wording=1) for asked in sample],
        "pack": [maker.question(herb, "dose") for herb in list(pack.herbs)[:_ASKED]],
        "unanswerable": [maker.question(maker.subject(), "dose") for _ in sample],
    }
    with contextlib.closing(sqlite3.connect(library.shelf.path)) as connection:

        def bare(text: str) -> object:
            query = "select rowid from text_terms where text_terms match ? order by rank limit 1"
            return connection.execute(query, (quoted(bigrams(text), "OR"),)).fetchall()

        for kind, texts in kinds.items():
            ours, theirs = _p95(library.ask, texts), _p95(bare, texts[:40])
            found = sum(library.ask(text).found for text in texts)
            times = f"p95 {ours:5.1f} ms, bare FTS5 {theirs:6.1f} ms"
            yield f"  {kind:<13} {times}, found {found}/{len(texts)}"


def main(counts: Sequence[int]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pack = Pack(Path(folder) / "cache")
        for count in counts:
            (home := Path(folder) / str(count)).mkdir()
            print(*measure(pack, home, count), sep="\n", flush=True)
            print(measure_cases(pack, home, count), flush=True)


if __name__ == "__main__":
    main([int(argument) for argument in sys.argv[1:]] or [10_000, 100_000])
