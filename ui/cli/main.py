"""The command line: finds a command, and turns errors into messages and exit statuses."""

import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from knowledge.errors import InputError
from ui.logs import shown

if TYPE_CHECKING:
    from agent.clinic import Clinic

#: Opens the data folder; its arguments override settings. Commands get it with `click.pass_obj`.
OpenClinic = Callable[..., "Clinic"]

#: Each command's module in this package, imported only when the command is wanted.
COMMANDS = {
    "serve": "serve",
    "diagnose": "consult",
    "check": "consult",
    "ask": "consult",
    "chat": "chat",
    "bench": "bench",
    "import": "library",
    "anchor": "library",
    "audit": "audit",
    "backup": "backup",
    "restore": "backup",
    "users": "users",
    "doctor": "doctor",
    "launcher": "launcher",
    "model": "model",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        members = vars(importlib.import_module(f"ui.cli.{COMMANDS[cmd_name]}")).values()
        commands = (member for member in members if isinstance(member, click.Command))
        return next(command for command in commands if command.name == cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            click.echo(f"Error: {shown(error).message}", err=True)
            ctx.exit(2 if isinstance(error, InputError) else 1)


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="bianzheng")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """TCM decision support for licensed clinicians. With no command, starts the app."""
    if ctx.invoked_subcommand is None:
        from ui.cli.serve import serve

        ctx.invoke(serve)


def run(open_clinic: OpenClinic) -> None:
    # Whatever the program writes may hold patient text.
    os.umask(0o077)
    # Loading makes a million objects and no garbage: at the usual 700, collecting takes a quarter
    # of a one-off command's time. Nor need they be walked again on the way out.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows, or under a C locale, would not take Chinese.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    cli(obj=open_clinic, prog_name="bianzheng")
