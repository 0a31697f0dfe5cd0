"""Checks the installation."""

import click

from ui.cli.main import OpenClinic
from ui.cli.output import Result, reported


@click.command()
@reported
@click.pass_obj
def doctor(open_clinic: OpenClinic) -> Result:
    """Check the installation, the data folder and the settings."""
    from ui.checkup import checkup

    checks = list(checkup(open_clinic))
    ok = all(check.status != "fail" for check in checks)
    lines = (f"{check.status.upper():<5} {check.name:<10} {check.detail}" for check in checks)
    return Result({"ok": ok, "checks": checks}, "\n".join(lines), ok)
