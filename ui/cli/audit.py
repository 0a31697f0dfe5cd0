"""Verifies and exports the audit trail."""

from collections.abc import Iterable
from pathlib import Path

import click

from ui.cli.main import OpenClinic
from ui.cli.output import Result, reported


@click.group()
def audit() -> None:
    """Verify or export the audit trail."""


@audit.command()
@click.option(
    "--against",
    type=click.Path(path_type=Path),
    metavar="BACKUP",
    help="Also require the chain to hold this backup's head.",
)
@reported
@click.pass_obj
def verify(open_clinic: OpenClinic, against: Path | None) -> Result:
    """Check the chain, every visit's state, its conclusions and the lifecycle's invariants."""
    from agent.audit.verify import verify
    from agent.store.head import GENESIS
    from agent.store.restore import head_in

    report = verify(open_clinic(), head_in(against) if against else GENESIS)
    lines = []
    for problem in report.problems:
        places = (("event", problem.event), ("visit", problem.visit))
        where = "".join(f"{name} {value}: " for name, value in places if value)
        lines.append(f"{where}{problem.message_en}")
    if unlisted := report.problem_count - len(report.problems):
        lines.append(f"... and {unlisted} more.")
    lines.append(
        f"{'OK' if report.ok else 'FAILED'}. Events: {report.events}, visits: {report.visits},"
        f" conclusions replayed: {report.conclusions}, rollbacks: {report.rollbacks},"
        f" problems: {report.problem_count}."
    )
    return Result(report, "\n".join(lines), report.ok)


@audit.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--visit", "visits", multiple=True, metavar="ID", help="Only this visit; repeatable.")
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
@reported
@click.pass_obj
def export(
    open_clinic: OpenClinic, file: Path | None, visits: tuple[str, ...], overwrite: bool
) -> Result | None:
    """Write de-identified trajectories as JSON Lines, to FILE or standard output."""
    from agent.accounts.records import DESKTOP
    from agent.audit.timeline import timeline
    from agent.audit.trajectories import trajectories
    from agent.store.backup import refuse_to_replace

    clinic = open_clinic()
    wanted = [timeline(clinic, visit_id, DESKTOP).visit for visit_id in visits]
    lines = trajectories(clinic, wanted or None)
    to_screen = file is None or file.name == "-"
    if file and not to_screen:
        refuse_to_replace(file, clinic.settings.home, overwrite)
    clinic.store.record("exported", DESKTOP.name, what="trajectory", of=" ".join(wanted) or "*")
    if file is None or to_screen:
        for line in lines:
            click.echo(line, nl=False)
        return None
    count = _write(file, lines)
    return Result({"path": file.absolute(), "visits": count}, f"Wrote {count} visits to {file}.")


def _write(file: Path, lines: Iterable[str]) -> int:
    """The file appears whole, or not at all."""
    from tempfile import TemporaryDirectory

    from agent.store.failures import failure

    count = 0
    try:
        with TemporaryDirectory(dir=file.parent) as scratch:
            with (draft := Path(scratch) / file.name).open(
                "w", encoding="utf-8", newline=""
            ) as out:
                for line in lines:
                    out.write(line)
                    count += 1
            draft.replace(file)
    except OSError as error:
        raise failure(error, file) from None
    return count
