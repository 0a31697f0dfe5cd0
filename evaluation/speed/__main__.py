"""`python -m evaluation.speed [PART...]`: each figure beside its target."""

import tempfile
from pathlib import Path

import click

from evaluation.speed import bench, desktop, load, storage
from evaluation.speed.program import Program
from evaluation.speed.script import from_pack, from_tcmeval
from knowledge.loader import Pack

PARTS = {
    "desktop": desktop.measure,
    "crowd": load.crowd,
    "slow-model": load.slow_model,
    "archive": load.archive,
    "long-run": load.long_run,
    "storage": storage.measure,
    "bench": bench.measure,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option(
    "--notes",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A TCMEval-SDT file, to send real notes instead of the pack's presentations.",
)
def main(parts: tuple[str, ...], notes: Path | None) -> None:
    """Measure the given parts, or all. Ends with status 1 if a target is missed."""
    met = True
    with tempfile.TemporaryDirectory() as scratch:
        program = Program(Path(scratch) / "home")
        script = from_tcmeval(notes) if notes else from_pack(Pack(program.home / "cache"))
        # The targets hold after the first start, which compiles the pack.
        with program.serving():
            pass
        for part in parts or PARTS:
            for figure in PARTS[part](program, script):
                click.echo(figure)
                met &= figure.met
    raise SystemExit(0 if met else 1)


if __name__ == "__main__":
    main()
