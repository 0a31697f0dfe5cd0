"""Backs up and restores the data folder. Both work where the settings or the pack do not load."""

import os
from pathlib import Path

import click

from ui.cli.output import Result, reported


@click.command()
@click.argument("path", required=False)
@click.option("--overwrite", is_flag=True, help="Replace PATH if it is an existing file.")
@reported
def backup(path: str | None, overwrite: bool) -> Result:
    """Copy the data folder into one zip file; the app may be running.

    PATH is a file or a folder. By default it is `backups` in the data folder.
    """
    from agent.settings import data_folder
    from agent.store.backup import back_up
    from agent.store.folder import make_private

    target = Path(path).expanduser() if path else None
    if target and str(path).endswith(("/", os.sep)) and not target.exists():
        make_private(target)
    made = back_up(data_folder(), target, overwrite)
    return Result(
        made, f"Backed up {len(made.files)} files and {made.events} events to {made.path}"
    )


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path))
@reported
def restore(path: Path | None) -> Result:
    """Put a backup in place; the app must be stopped. What it replaces is kept.

    PATH is a backup, or a folder whose newest is taken. By default it is `backups` in the data
    folder.
    """
    from agent.settings import data_folder
    from agent.store.restore import restore

    done = restore(data_folder(), path and path.expanduser())
    lines = [f"Restored {done.path}, made {done.created.astimezone():%Y-%m-%d %H:%M}."]
    if done.set_aside:
        lines.append(f"What it replaced is in {done.set_aside}")
    return Result(done, "\n".join(lines))
