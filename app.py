"""The entry point: reads the settings, wires the parts and starts the command line."""

from typing import TYPE_CHECKING

from ui.cli.main import run

if TYPE_CHECKING:
    from agent.clinic import Clinic


def open_clinic(**flags: object) -> "Clinic":
    # Imported here, so that `--help` and a usage error answer at once.
    from agent.clinic import Clinic
    from agent.settings import load_settings

    return Clinic(load_settings(**flags))


def main() -> None:
    run(open_clinic)


if __name__ == "__main__":
    main()
