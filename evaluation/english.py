"""Measures how well English notes are read, on the invented notes beside this file.

The notes and their labels are model-written. Run as `python -m evaluation.english`.
"""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from agent.assistant import Assistant
from agent.settings import Settings
from evaluation.facts import mistakes
from knowledge.files import read_yaml
from knowledge.loader import Pack
from knowledge.reader.lexicon import Lexicon, lexicon
from knowledge.reader.records import Finding
from knowledge.schema.entry import Table

_NOTES = Path(__file__).with_name("english_notes")


class Note(Table):
    text: str
    #: The pack's terms with spaces between them; `a/b` where either is a right reading.
    present: str
    denied: str = ""
    facts: dict[str, bool | float | str | list[str] | None] = {}
    #: The same note in Chinese.
    twin: str | None = None


@dataclass(frozen=True)
class Mark:
    measure: str
    subject: str
    right: bool


def batches() -> dict[str, list[Note]]:
    """In the order that they were written."""
    files = sorted(_NOTES.glob("*.yaml"), key=lambda file: (len(file.stem), file.stem))
    return {file.stem: read_yaml(file, list[Note]) for file in files}


def mark_findings(note: Note, findings: Sequence[Finding], terms: Lexicon) -> Iterator[Mark]:
    """A label is found by its own term or a narrower one. A broader one is true, but not enough."""
    present = [finding for finding in findings if finding.status == "present"]
    asserted = _implied((finding.term for finding in present), terms)
    denied = {finding.term for finding in findings if finding.status == "denied"}
    for label in note.present.split():
        yield Mark("found", label, not asserted.isdisjoint(label.split("/")))
    labelled = note.present.replace("/", " ").split()
    true = _implied(labelled, terms)
    for finding in (finding for finding in present if finding.term not in terms.normal):
        right = finding.term in true or not terms.implied(finding.term).isdisjoint(labelled)
        yield Mark("precision", f"{finding.text} as {finding.term}", right)
    for label in note.denied.split():
        either = set(label.split("/"))
        yield Mark("denials kept", label, not either.isdisjoint(denied))
        yield Mark("denials not present", label, either.isdisjoint(asserted - true))


def mark_note(note: Note, assistant: Assistant) -> Iterator[Mark]:
    reading = assistant.reader.read(note.text)
    yield from mark_findings(note, reading.findings, lexicon(assistant.pack))
    for name, wanted in note.facts.items():
        wrong = next(mistakes(reading.facts, {name: wanted}), None)
        yield Mark("facts", wrong or name, wrong is None)
    if note.twin:
        english, chinese = (
            assistant.diagnose(text).conclusion[:1] for text in (note.text, note.twin)
        )
        yield Mark("same syndrome", f"{english} against {chinese}", english == chinese)


def _implied(names: Iterable[str], terms: Lexicon) -> set[str]:
    return {wider for name in names for wider in terms.implied(name)}


def _summary(marks: Sequence[Mark]) -> str:
    total = Counter(mark.measure for mark in marks)
    right = Counter(mark.measure for mark in marks if mark.right)
    return ", ".join(
        f"{measure} {right[measure]}/{count} = {right[measure] / count:.1%}"
        for measure, count in total.items()
    )


@click.command(help=__doc__)
@click.option("--faults", is_flag=True, help="List what was read wrongly.")
def main(faults: bool) -> None:
    with tempfile.TemporaryDirectory() as cache:
        assistant = Assistant(Settings.model_construct(home=Path(cache)), Pack(Path(cache)))
        for batch, notes in batches().items():
            marked = [list(mark_note(note, assistant)) for note in notes]
            for note, marks in zip(notes, marked, strict=True):
                wrong = [f"{mark.measure}: {mark.subject}" for mark in marks if not mark.right]
                if faults and wrong:
                    click.echo(f"{note.text[:30]!r}\t{'; '.join(wrong)}")
            click.echo(f"{batch}: {_summary([mark for marks in marked for mark in marks])}")


if __name__ == "__main__":
    main()
