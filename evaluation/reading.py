"""Measures how well notes are read.

Run as `python -m evaluation.reading DATA`, where DATA holds `knowledge/cases-*` and
`benchmarks/tcmeval-sdt`.
"""

import json
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from knowledge.loader import Pack
from knowledge.normalise import Span
from knowledge.reader.lexicon import lexicon
from knowledge.reader.notes import NoteReader
from knowledge.reader.records import Finding

LABELS = Path(__file__).with_name("reading_labels.jsonl")
TCMEVAL = Path("benchmarks/tcmeval-sdt/Train_TCM_Data_v1.json")
_HELD_OUT = (2, 5, 8)


def overlaps(finding: Finding, span: Span) -> bool:
    return finding.span is not None and finding.span[0] < span[1] and span[0] < finding.span[1]


def score_note(findings: Sequence[Finding], labels: dict[str, list[Span]]) -> Counter[str]:
    """Counts for one note. `findings` leaves out the normal ones, which have no labels."""
    present = [finding for finding in findings if finding.status == "present"]
    denied = [finding for finding in findings if finding.status == "denied"]
    return Counter(
        present=len(labels["present"]),
        found=sum(any(overlaps(f, span) for f in present) for span in labels["present"]),
        denied=len(labels["denied"]),
        denied_found=sum(any(overlaps(f, span) for f in denied) for span in labels["denied"]),
        flipped=sum(any(overlaps(f, span) for f in present) for span in labels["denied"]),
        read=len(present),
        right=sum(any(overlaps(f, span) for span in labels["present"]) for f in present),
    )


def score_items(findings: Sequence[Finding], text: str, items: Sequence[str]) -> Counter[str]:
    """Counts for the items of `Clinical Information` that stand word for word in the case."""
    counts = Counter(items=len(items))
    for item in (item for item in items if item in text):
        starts = [start for start in range(len(text)) if text.startswith(item, start)]
        hits = [f for f in findings if any(overlaps(f, (s, s + len(item))) for s in starts)]
        counts.update(quoted=1, found=bool(hits), present=any(f.status == "present" for f in hits))
    return counts


def _rows(path: Path) -> list[dict[str, Any]]:
    text = path.read_text(encoding="utf-8-sig")
    if text.lstrip().startswith("["):
        return list(json.loads(text))
    return [json.loads(line) for line in text.splitlines() if line.strip()]


def labelled_notes(data: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    labels = _rows(LABELS)
    files = {name: _rows(data / "knowledge" / name) for name in {row["file"] for row in labels}}
    for row in labels:
        yield "\n".join(files[row["file"]][row["row"]][field] for field in row["fields"]), row


def _share(counts: Counter[str], part: str, whole: str) -> str:
    return f"{counts[part]}/{counts[whole]} = {counts[part] / max(counts[whole], 1):.1%}"


def _report_labelled(pack: Pack, data: Path) -> Iterator[str]:
    reader, relations = NoteReader(pack), lexicon(pack)
    # A normal tongue is described, and so labelled; 淡红 alone is not.
    unlabelled = {term for term in relations.normal if relations.kinds[term] != "coating"}
    counts: Counter[str] = Counter()
    for text, labels in labelled_notes(data):
        counts += score_note([f for f in reader.mentions(text) if f.term not in unlabelled], labels)
    yield f"Labelled notes: present signs found {_share(counts, 'found', 'present')}"
    yield f"Labelled notes: precision {_share(counts, 'right', 'read')}"
    yield f"Labelled notes: denied read as present {_share(counts, 'flipped', 'denied')}"
    yield f"Labelled notes: denied read as denied {_share(counts, 'denied_found', 'denied')}"


def _report_tcmeval(pack: Pack, data: Path) -> Iterator[str]:
    reader, cases = NoteReader(pack), _rows(data / TCMEVAL)
    splits: dict[str, Counter[str]] = {"development": Counter(), "held out": Counter()}
    for index, case in enumerate(cases):
        text = case["Clinical Data"]
        items = [item.strip() for item in case["Clinical Information"].split(";") if item.strip()]
        split = "held out" if index % 10 in _HELD_OUT else "development"
        splits[split] += score_items(reader.mentions(text), text, items)
    for split, counts in splits.items():
        yield (
            f"TCMEval-SDT {split}: found {_share(counts, 'found', 'quoted')}, "
            f"as present {_share(counts, 'present', 'quoted')}, of {counts['items']} items"
        )
    started = time.process_time()
    for case in cases:
        reader.read(case["Clinical Data"])
    yield f"CPU a note: {(time.process_time() - started) / len(cases) * 1000:.1f} ms"


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as cache:
        pack = Pack(Path(cache))
        try:
            for line in (*_report_labelled(pack, data), *_report_tcmeval(pack, data)):
                click.echo(line)
        except OSError as error:
            raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
