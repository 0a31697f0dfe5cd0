"""Measures how well patient facts are read, on the invented phrasings beside this file.

Run as `python -m evaluation.facts`.
"""

import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import click

from knowledge.files import read_yaml
from knowledge.loader import Pack
from knowledge.reader.notes import NoteReader
from knowledge.reader.records import PatientFacts

Expected = Mapping[str, bool | float | str | list[str] | None]

_PHRASINGS = Path(__file__).with_name("fact_phrasings.yaml")


def phrasings() -> dict[str, dict[str, Expected]]:
    """The expected facts by phrasing, in the batches that they were written in."""
    return read_yaml(_PHRASINGS, dict[str, dict[str, Expected]])


def mistakes(facts: PatientFacts, expected: Expected) -> Iterator[str]:
    for name, wanted in expected.items():
        reactions = tuple(dict.fromkeys((*facts.allergies, *facts.harmed_by)))
        read = reactions if name == "avoids" else getattr(facts, name)
        if name == "avoids" and isinstance(wanted, list):
            # The check looks for herbs inside each, so words round a name do no harm.
            found = all(any(word in said for said in read) for word in wanted)
            right = found and all(any(word in said for word in wanted) for said in read)
        elif isinstance(wanted, list):
            right = set(read) == set(wanted)
        else:
            right = not read if wanted == "not" else read == wanted
        if not right:
            yield f"{name} is {read}, not {wanted}"


@click.command(help=__doc__)
def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        reader = NoteReader(Pack(Path(cache)))
        for batch, rows in phrasings().items():
            found = {text: list(mistakes(reader.facts(text), row)) for text, row in rows.items()}
            wrong = {text: errors for text, errors in found.items() if errors}
            for text, errors in wrong.items():
                click.echo(f"{text}\t{'; '.join(errors)}")
            click.echo(f"{batch}: {len(rows) - len(wrong)}/{len(rows)} phrasings read right")


if __name__ == "__main__":
    main()
