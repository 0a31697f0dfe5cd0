"""How often the emergency screen fires on an outside set of notes, and how long it takes.

python -m evaluation.emergencies tcmeval PATH/Train_TCM_Data_v1.json --show
"""

import time
from collections.abc import Collection, Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from evaluation.accuracy.sets import SETS
from knowledge.loader import Pack
from knowledge.reader.notes import NoteReader
from safety.emergency.records import Alarm
from safety.emergency.screen import EmergencyScreen

_LABELS = Path(__file__).with_name("true_emergencies.txt")


@click.command()
@click.argument("name", type=click.Choice(sorted(SETS)))
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--show", is_flag=True, help="List the misses and false alarms of the dev part.")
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
        raised = {text: a for text, a in zip(notes, alarms, strict=True) if notes[text] == part}
        click.echo(f"{part}: fired on {_share(raised.values())}")
        if part == "dev":
            _report_against_labels(raised, show)
    click.echo(f"{milliseconds:.2f} ms a note of {sum(map(len, notes)) // len(notes)} characters")


def _report_against_labels(raised: Mapping[str, tuple[Alarm, ...]], show: bool) -> None:
    lines = _LABELS.read_text(encoding="utf-8").splitlines()
    true = {key for line in lines if not line.startswith("#") for key in line.split()}
    alarms = {sha256(text.encode()).hexdigest()[:8]: each for text, each in raised.items()}
    others = {key: each for key, each in alarms.items() if key not in true}
    click.echo(f"  true emergencies: {_share([alarms[key] for key in true & alarms.keys()])}")
    click.echo(f"  other notes: {_share(others.values())}")
    if not show:
        return
    for key, each in alarms.items():
        if key in true and not each:
            click.echo(f"    {key}\tmissed")
        for alarm in () if key in true else each:
            click.echo(f"    {key}\t{alarm.rule}\t{alarm.text}")


def _share(alarms: Collection[tuple[Alarm, ...]]) -> str:
    fired = sum(map(bool, alarms))
    return f"{fired} of {len(alarms)} ({fired / max(len(alarms), 1):.1%})"


if __name__ == "__main__":
    main()
