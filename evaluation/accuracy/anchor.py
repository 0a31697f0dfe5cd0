"""Counts the statistical anchor: `python -m evaluation.accuracy.anchor BEST4SDT TAIWAN`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import yaml

from agent.differentiation import statistics
from agent.differentiation.evidence import gather
from agent.differentiation.phrases import build_phrase_reader
from evaluation.accuracy.sets import Item, best4sdt, taiwan
from knowledge.loader import Pack
from knowledge.reader.lexicon import lexicon
from knowledge.reader.notes import NoteReader
from knowledge.schema.element import Element
from knowledge.schema.judging import Statistics

_HEADER = """\
# The statistical anchor, written by `python -m evaluation.accuracy.anchor`. Do not edit it.
# Under each element: the cases that have it, and for each telling sign the cases that have
# [both the sign and the element, the sign at all].
"""


def samples(items: Iterable[Item], pack: Pack) -> Iterator[statistics.Sample]:
    """A case whose answer is a formula has the elements of the first syndrome that it treats."""
    reader, phrases = NoteReader(pack), pack.compiled(build_phrase_reader)
    particular = {name for name, e in pack.entries("elements", Element).items() if not e.any_of}
    for item in items:
        if item.part != "dev" or item.asks == "disease":
            continue
        names = list(item.answers)
        if item.asks == "formula":
            names = [name for formula in names for name in pack.formulas[formula].treats[:1]]
        elements = {element for name in names for element in phrases.elements(name)} & particular
        clues = gather(reader.read(item.text).findings, lexicon(pack)).clues
        if elements and clues:
            yield {clue.term for clue in clues} - lexicon(pack).normal, elements


def as_yaml(anchor: Statistics) -> str:
    content = anchor.model_dump(mode="json")
    return _HEADER + yaml.safe_dump(
        content, allow_unicode=True, default_flow_style=None, sort_keys=False
    )


@click.command()
@click.argument("best4sdt_file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("taiwan_archive", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(best4sdt_file: Path, taiwan_archive: Path) -> None:
    """Count the dev parts of the two sets, and replace the pack's anchor."""
    pack = Pack(Path(click.get_current_context().with_resource(TemporaryDirectory())))
    items = (*best4sdt(best4sdt_file, pack), *taiwan(taiwan_archive, pack))
    bias = pack.messages("differentiation")("shipped_anchor_bias")
    anchor = statistics.count(list(samples(items, pack)), ("best4sdt", "taiwan-exams"), bias)
    (pack.root / "anchors/statistics.yaml").write_text(as_yaml(anchor), encoding="utf-8")
    click.echo(f"{anchor.sample_size} cases")


if __name__ == "__main__":
    main()
