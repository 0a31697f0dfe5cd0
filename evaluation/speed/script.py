"""The notes and messages that the benchmark sends."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

from knowledge.encoding import decode
from knowledge.loader import Pack


@dataclass(frozen=True)
class Script:
    notes: list[str]
    #: The TCMEval-SDT file that they come from.
    source: Path | None = None

    def visit(self, number: int) -> list[str]:
        """A whole note, an answer, a conclusion and a question about it."""
        return [self.note(number), "no", "conclude now", "why"]

    def note(self, number: int) -> str:
        """When the notes run out their halves are paired anew, so that a leak by text shows."""
        lap, place = divmod(number, len(self.notes))
        first, second = self.notes[place], self.notes[(place + lap) % len(self.notes)]
        return first[: len(first) // 2] + second[len(second) // 2 :]


def from_pack(pack: Pack, count: int = 200) -> Script:
    """Textbook presentations, which are shorter than most real notes."""
    notes = [
        "，".join((disease.chief[0], *each.key, *each.signs, *each.tongue, *each.pulse))
        for disease in pack.diseases.values()
        for each in disease.presentations
    ]
    return Script(random.Random(0).sample(notes, count))


def from_tcmeval(path: Path) -> Script:
    return Script(
        [case["Clinical Data"] for case in json.loads(decode(path.read_bytes(), path.name))], path
    )
