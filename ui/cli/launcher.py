"""Makes a file that starts the app with a double click."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from ui.cli.output import Result, reported


@click.command()
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@reported
def launcher(folder: Path | None) -> Result:
    """Put a double-click launcher on the desktop, or in FOLDER."""
    from platformdirs import user_desktop_path

    from agent.settings import data_folder
    from agent.store.failures import failure

    # By full paths, since a desktop's PATH is seldom the shell's.
    command = [sys.executable, str(Path(__file__).absolute().parents[2] / "app.py")]
    write = {"win32": for_windows, "darwin": for_macos}.get(sys.platform, for_linux)
    suffix, text = write(command, str(data_folder()))
    path = (folder or user_desktop_path()).absolute() / f"bianzheng{suffix}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(os.fsencode(text))
        path.chmod(0o700)
    except OSError as error:
        raise failure(error, path) from None
    return Result(
        {"path": path}, f"Double-click {path} to start. Closing its window stops the app."
    )


def for_windows(command: Sequence[str], home: str) -> tuple[str, str]:
    lines = (
        "@echo off",
        # From here on cmd.exe reads this file as UTF-8, whatever the system's code page.
        "chcp 65001 >nul",
        "title bianzheng",
        f'set "BIANZHENG_HOME={home}"',
        " ".join(f'"{word}"' for word in command),
        "if errorlevel 1 pause",
    )
    return ".cmd", "".join(f"{line}\r\n" for line in lines).replace("%", "%%")


def for_macos(command: Sequence[str], home: str) -> tuple[str, str]:
    return ".command", f"#!/bin/sh\n{_shell_line(command, home)}\n"


def for_linux(command: Sequence[str], home: str) -> tuple[str, str]:
    # A desktop entry quotes an argument, then escapes the value that holds it.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", _shell_line(command, home))
    value = quoted.replace("\\", "\\\\").replace("%", "%%")
    lines = (
        "[Desktop Entry]",
        "Type=Application",
        "Name=Bianzheng",
        "Name[zh]=辨证",
        f'Exec=sh -c "{value}"',
        "Terminal=true",
        "Categories=Science;MedicalSoftware;",
    )
    return ".desktop", "".join(f"{line}\n" for line in lines)


def _shell_line(command: Sequence[str], home: str) -> str:
    # The window stays open after a failure, so that its message can be read.
    return f"BIANZHENG_HOME={shlex.quote(home)} {shlex.join(command)} || read -r _"
