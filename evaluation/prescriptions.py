"""Measures the prescription checker.

    python -m evaluation.prescriptions PATH...

A `.jsonl` file holds labelled prescriptions: `text`, `expect` (block, not_pass or not_block) and
the `kinds` of issue that must be found. A `.json` file holds case records in the TCM-BEST4SDT or
TCM-TBOSD format, whose herb names are counted.
"""

import ast
import json
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from knowledge.loader import Pack
from safety.prescription.checker import Checker
from safety.prescription.records import Review

_ALLOWED = {"block": {"block"}, "not_pass": {"review", "block"}, "not_block": {"pass", "review"}}
# Field names of the two formats.
_TBOSD_HERBS = "处方"
_BEST4SDT_HERBS = "药物组成及用量："

Row = Mapping[str, Any]


def is_right(row: Row, review: Review) -> bool:
    kinds = {issue.kind for issue in review.issues}
    return review.verdict in _ALLOWED[row["expect"]] and kinds >= set(row.get("kinds", ()))


def score_labelled(checker: Checker, rows: list[Row]) -> dict[str, object]:
    reviews, speed = _timed(checker, (row["text"] for row in rows))
    pairs = list(zip(rows, reviews, strict=True))
    return {
        "verdicts": {
            expect: dict(
                Counter(review.verdict for row, review in pairs if row["expect"] == expect)
            )
            for expect in _ALLOWED
        },
        "wrong": [row.get("id", row["text"]) for row, review in pairs if not is_right(row, review)],
        **speed,
    }


def score_names(checker: Checker, texts: Iterable[str]) -> dict[str, object]:
    """Whatever was left unread among the herbs counts as a name that was missed."""
    reviews, speed = _timed(checker, texts)
    herbs = [herb for review in reviews for herb in review.herbs]
    issues = [issue for review in reviews for issue in review.issues]
    unread = sum(issue.id.startswith("unknown_herb.unread") for issue in issues)
    known = sum(herb.name is not None for herb in herbs)
    return {
        "prescriptions": len(reviews),
        "names": len(herbs) + unread,
        "recognised": round(known / max(len(herbs) + unread, 1), 4),
        "verdicts": dict(Counter(review.verdict for review in reviews)),
        **speed,
    }


def case_prescriptions(records: Iterable[Row]) -> Iterator[str]:
    for record in records:
        if _TBOSD_HERBS in record:
            yield "、".join(ast.literal_eval(record[_TBOSD_HERBS]))
        else:
            lines = (line for line in record["output"] if line.startswith(_BEST4SDT_HERBS))
            yield from (line.removeprefix(_BEST4SDT_HERBS) for line in lines)


def _timed(checker: Checker, texts: Iterable[str]) -> tuple[list[Review], dict[str, float]]:
    reviews, times = [], []
    for text in texts:
        start = time.process_time()
        reviews.append(checker.check(text))
        times.append((time.process_time() - start) * 1000)
    if len(times) < 2:
        return reviews, {}
    p95 = statistics.quantiles(times, n=20)[-1]
    return reviews, {"median_ms": round(statistics.median(times), 2), "p95_ms": round(p95, 2)}


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def main(paths: tuple[Path, ...]) -> None:
    with tempfile.TemporaryDirectory() as cache:
        checker = Checker(Pack(Path(cache)))
        for path in paths:
            content = path.read_text(encoding="utf-8-sig")
            if path.suffix == ".jsonl":
                rows = [json.loads(line) for line in content.splitlines() if line.strip()]
                result = score_labelled(checker, rows)
            else:
                result = score_names(checker, case_prescriptions(json.loads(content)))
            click.echo(json.dumps({"file": path.name, **result}, ensure_ascii=False))


if __name__ == "__main__":
    main()
