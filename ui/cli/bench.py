"""Runs and scores benchmarks."""

import json
import logging
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from evaluation.bench.display import Grid, shown
from evaluation.bench.manifest import Manifest, read_manifest
from evaluation.bench.plan import Arm, Input, Plan, sweep
from evaluation.bench.report import Summary
from knowledge.messages import Language, Text
from knowledge.priority import lower_priority
from ui import logs
from ui.cli import options
from ui.cli.main import OpenClinic
from ui.plain import printable

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

gold = click.option(
    "--gold", type=FILE, help="TCMEval-SDT's result file, for a split with no answers."
)
threshold = click.option(
    "-k", "--k", type=int, help="The threshold of Pass@k and CACS@k.  [default: 10]"
)


@click.group()
def bench() -> None:
    """Run a benchmark, or score answers that were made elsewhere."""


@bench.command()
@click.argument("file", type=FILE)
@click.option(
    "--out",
    required=True,
    type=FOLDER,
    metavar="DIR",
    help="The run's folder. A run that is there is resumed, with its own settings.",
)
@click.option(
    "--arm",
    "arms",
    multiple=True,
    metavar="KIND[,SETTING=VALUE...]",
    help="Repeat it to compare. The settings are model, temperature, max_tokens and kappa.",
)
@click.option("--kappa", metavar="A,B,...", help="Run each arm that has a kappa at each of these.")
@click.option("--repetitions", type=int, help="[default: 1]")
@click.option("--base-skill", is_flag=True, default=None, help="Lock routing to the base skill.")
@gold
@click.option(
    "--answers", multiple=True, type=FILE, help="Answers, responses or verdicts to include."
)
@click.option(
    "--judge", "judges", multiple=True, metavar="MODEL", help="Grades criteria; two at most."
)
@click.option("--labels", multiple=True, type=FILE, help="Physicians' verdicts, to compare with.")
@threshold
@click.option("--limit", type=int, help="Only so many cases, from the top.")
@click.option("--parallel", type=int, help="Model requests at once.  [default: 4]")
@click.option("--timeout", type=float, help="Seconds for each piece of model work.")
@click.option("--one-core", is_flag=True, help="Leave the other cores to consultations.")
@options.as_json
@click.pass_obj
def run(
    open_clinic: OpenClinic,
    /,
    file: Path,
    out: Path,
    kappa: str | None,
    one_core: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Run the benchmark in FILE, whose format is detected."""
    from evaluation.bench import runner, statistics
    from evaluation.bench.study import Study
    from ui.cli.cores import map_on_cores

    lower_priority()
    logs.configure(logging.WARNING)
    assistant, earlier = open_clinic().assistant, read_manifest(out)
    settings = _settings(file=file, **given)
    usual: dict[str, Any] = {"language": assistant.settings.language}
    if earlier and earlier.plan.file.sha256 == settings["file"].sha256:
        usual = dict(earlier.plan)
    plan = Plan.of(**usual | settings)
    # A file that only the manifest names may have changed since.
    plan = plan.with_files(lambda each: Input.of(each.path))
    if kappa:
        arms = plan.arms or tuple(Study(plan, assistant).arms.values())
        plan = plan.model_copy(update={"arms": sweep(arms, kappa)})
    spread: runner.Spread = map if one_core else partial(map_on_cores, meanwhile=statistics.load)
    report = runner.run(Study(plan, assistant), out, _progress(), spread)
    _print(report.summary, report.warnings, as_json, assistant.settings.language)
    if not as_json:
        click.echo(out / "report.html")
    if report.summary["failed"]:
        sys.exit(1)


@bench.command()
@click.argument("file", type=FILE)
@click.argument("answers", type=FILE, nargs=-1, required=True)
@gold
@threshold
@options.as_json
@click.pass_obj
def score(open_clinic: OpenClinic, /, as_json: bool, **given: Any) -> None:
    """Score ANSWERS, or verdicts, against the benchmark in FILE. No model is asked."""
    from evaluation.bench import scores

    assistant = open_clinic().assistant
    summary, warnings = scores.score(Plan.of(**_settings(**given)), assistant.pack)
    _print(summary, warnings, as_json, assistant.settings.language)


@bench.command()
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=FOLDER)
@options.as_json
@click.pass_obj
def compare(open_clinic: OpenClinic, folders: tuple[Path, ...], as_json: bool) -> None:
    """Test finished runs of one file against each other, case by case."""
    from evaluation.bench.comparing import compare_runs

    assistant = open_clinic().assistant
    report, language = compare_runs(assistant, folders), assistant.settings.language
    if as_json:
        click.echo(report.model_dump_json())
        return
    headline, *others = report.tables
    for table in (headline, *(table for table in others if table.name == "comparisons")):
        grid = Grid(table, language)
        click.echo(grid.title)
        click.echo("\t".join(map(grid.heading, grid.columns)))
        for line in table.lines:
            click.echo(printable("\t".join(grid.cell(line, column) for column in grid.columns)))


def _settings(**given: Any) -> dict[str, Any]:
    """The plan's values for the options that were given."""

    def value(option: Any) -> Any:
        if isinstance(option, tuple):
            return tuple(map(value, option))
        return Input.of(option) if isinstance(option, Path) else option

    settings = {name: value(option) for name, option in given.items() if option not in (None, ())}
    if "arms" in settings:
        settings["arms"] = tuple(map(Arm.parse, settings["arms"]))
    return settings


def _progress() -> Callable[[Manifest], None]:
    def tell(manifest: Manifest) -> None:
        left = "" if manifest.seconds_left is None else f", {manifest.seconds_left:.0f} s left"
        line = f"{manifest.done}/{manifest.total}{left}" if manifest.state == "running" else ""
        click.echo(f"\r{line:40}\r", nl=False, err=True)

    return tell if sys.stderr.isatty() else lambda _: None


def _print(summary: Summary, warnings: Sequence[Text], as_json: bool, language: Language) -> None:
    for warning in warnings:
        click.echo(printable(warning[language]), err=True)
    if as_json:
        click.echo(json.dumps(summary, ensure_ascii=False))
        return
    for arm, figures in summary["arms"].items():
        click.echo(printable(arm))
        for name, value in figures.items():
            if value is not None:
                click.echo(f"  {name:30}{shown(value, name, language)}")
