"""How often the emergency screen fires on an outside set of notes, and how long it takes.

python -m evaluation.emergencies tcmeval PATH/Train_TCM_Data_v1.json --show
"""

import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from evaluation.accuracy.sets import SETS, Part
from knowledge.loader import Pack
from knowledge.reader.notes import NoteReader
from safety.emergency.records import Alarm
from safety.emergency.screen import EmergencyScreen


@click.command()
@click.argument("name", type=click.Choice(sorted(SETS)))
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--show", is_flag=True, help="List what fired in the dev part.")
def main(name: str, path: Path, show: bool) -> None:
    """Counts the notes of set NAME, at PATH, that raise an emergency."""
    with TemporaryDirectory() as cache:
        pack = Pack(Path(cache))
        notes = {item.text: item.part for item in SETS[name](path, pack)}
        screen, reader = EmergencyScreen(pack), NoteReader(pack)
        facts = [reader.read(text).facts for text in notes]
    began = time.process_time()
    alarms = [
        screen.assess(screen.signals(text), known).urgent
        for text, known in zip(notes, facts, strict=True)
    ]
    milliseconds = 1000 * (time.process_time() - began) / len(notes)
    for part in sorted(set(notes.values())):
        _report(part, [a for a, p in zip(alarms, notes.values(), strict=True) if p == part], show)
    click.echo(f"{milliseconds:.2f} ms a note of {sum(map(len, notes)) // len(notes)} characters")


def _report(part: Part, alarms: list[tuple[Alarm, ...]], show: bool) -> None:
    fired = sum(map(bool, alarms))
    click.echo(f"{part}: {fired} of {len(alarms)} notes ({fired / len(alarms):.1%})")
    if show and part == "dev":
        for index, raised in enumerate(alarms):
            for alarm in raised:
                click.echo(f"  {index}\t{alarm.rule}\t{alarm.text}")
        click.echo(f"  {Counter(alarm.rule for each in alarms for alarm in each).most_common()}")


if __name__ == "__main__":
    main()
