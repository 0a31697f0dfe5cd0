import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import click

from agent.differentiation.differentiator import Differentiator
from agent.planning.planner import Planner
from evaluation.accuracy import measures
from evaluation.accuracy.interview import Interviewer
from evaluation.accuracy.sets import SETS, Part
from knowledge.loader import Pack
from knowledge.reader.notes import NoteReader
from safety.prescription.checker import Checker


@click.command()
@click.argument("name", type=click.Choice(list(SETS)))
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--part", type=click.Choice(get_args(Part)), default="dev", show_default=True)
@click.option("--questions", is_flag=True, help="Simulate visits from the chief complaint.")
def main(name: str, path: Path, part: Part, questions: bool) -> None:
    """Measure the knowledge judge on the set NAME, which is kept at PATH."""
    pack = Pack(Path(click.get_current_context().with_resource(TemporaryDirectory())))
    try:
        items = [item for item in SETS[name](path, pack) if item.part == part]
    except (KeyError, TypeError, ValueError, OSError) as error:
        raise click.UsageError(f"{path} is not the {name} set: {error!r}") from None
    reader, differentiator = NoteReader(pack), Differentiator(pack)
    planner = Planner(pack, Checker(pack))
    cases = [(item, measures.case_of(item, reader)) for item in items]
    started = time.process_time()
    if questions:
        interviewer = Interviewer(pack, differentiator)
        asks = {"formula"} & {item.asks for item in items} or {"syndrome"}
        scores = [interviewer.score(item, case) for item, case in cases if item.asks in asks]
    else:
        scores = [measures.score(item, case, differentiator, planner) for item, case in cases]
    spent = time.process_time() - started
    click.echo("\n".join(measures.summarise(scores)))
    click.echo(f"{1000 * spent / max(1, len(scores)):.1f} ms of CPU a case")


if __name__ == "__main__":
    main()
