from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from agent.differentiation.casebook import traits
from agent.differentiation.casebook.vectors import FILE
from agent.differentiation.mentions import build_mention_reader
from agent.differentiation.records import Case
from agent.differentiation.workup import Knowledge
from evaluation.casebook.cases import WrittenCase, files_in, read_cases
from evaluation.casebook.fitting import Example, Settings, fit
from knowledge.cache import digest, write_atomically
from knowledge.errors import InputError
from knowledge.loader import SHIPPED, Pack
from knowledge.reader.notes import NoteReader


def examples(cases: Iterable[WrittenCase], pack: Pack) -> Iterator[Example]:
    """Each case as the judge would see it."""
    reader, knowledge = NoteReader(pack), Knowledge(pack)
    mentions = pack.compiled(build_mention_reader)
    describe = cache(lambda phrase: traits.of_conclusion(phrase, knowledge))
    for record, conclusions in cases:
        reading = reader.read(record)
        workup = knowledge.work_up(
            Case(findings=reading.findings, facts=reading.facts, text=record)
        )
        yield Example(
            traits.of_record(workup, mentions.read(record)), [*map(describe, conclusions)]
        )


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=SHIPPED / FILE)
def main(folder: Path, out: Path) -> None:
    """Fit the cases in FOLDER, and replace the pack's fit or write it to --out."""
    if not out.parent.is_dir():
        raise click.UsageError(f"There is no folder {out.parent} for --out.")
    pack = Pack(Path(click.get_current_context().with_resource(TemporaryDirectory())))
    try:
        files = files_in(folder)
        cases = list(read_cases(files, pack))
    except InputError as error:
        raise click.UsageError(error.message) from None
    settings = Settings()
    if len(cases) < settings.fewest:
        raise click.UsageError(f"A fit needs {settings.fewest} cases at the least.")
    fitted = fit(list(examples(cases, pack)), digest(folder, files), settings)
    write_atomically(out, fitted.to_bytes())
    known = len(fitted.records.traits) + len(fitted.conclusions.traits)
    click.echo(f"{fitted.size} cases, {known} traits")


if __name__ == "__main__":
    main()
