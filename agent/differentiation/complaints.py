"""What the patient came for: how much each sign is the complaint."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from agent.differentiation.evidence import Evidence
from agent.differentiation.records import Case
from knowledge.loader import Pack
from knowledge.reader.lexicon import lexicon

#: How quickly later symptoms fade as the complaint, and where a tongue sign stands among them.
_FADING, _TONGUE_RANK = 1.0, 6
#: The most that a sign counts outside the heading of the chief complaint, where there is one.
_BESIDE_CHIEF = 0.3
#: What a sign only hints at beside what it is: 胃脘胀痛 is a 胃痛, and hints at 胃胀.
_HINTED = 0.6
#: A duration that comes after more symptoms than this is not that of the chief complaint.
_OPENING_SIGNS = 3


class Complaints(NamedTuple):
    #: By each term that is present, how much it is the complaint.
    salience: Mapping[str, float]
    #: Whether the note states a chief complaint, under that heading or with its duration.
    stated: bool


def build_hinted(pack: Pack) -> dict[str, frozenset[str]]:
    """By finding, what it implies besides the line of its first broader terms."""
    implied = lexicon(pack).implied

    def line(name: str) -> Iterator[str]:
        yield name
        for first in pack.findings[name].broader[:1]:
            yield from line(first)

    return {name: rest for name in pack.findings if (rest := implied(name) - {*line(name)})}


def complaints_in(
    case: Case, evidence: Evidence, hinted: Mapping[str, frozenset[str]]
) -> Complaints:
    chief = {finding.id for finding in case.findings if finding.section == "chief"}
    salience: dict[str, float] = {}
    for clue in evidence.clues:
        rank = _TONGUE_RANK if clue.rank is None else clue.rank
        weight = clue.weight * math.pow(1 + rank, -_FADING)
        if chief and clue.finding not in chief:
            weight = min(weight, _BESIDE_CHIEF)
        for term in clue.implied:
            share = _HINTED if term in hinted.get(clue.term, ()) else 1
            salience[term] = max(share * weight, salience.get(term, 0.0))
    return Complaints(salience, bool(chief) or _opens_with_course(case, evidence))


def _opens_with_course(case: Case, evidence: Evidence) -> bool:
    if not case.facts.course:
        return False
    later = {clue.finding for clue in evidence.clues if (clue.rank or 0) >= _OPENING_SIGNS}
    starts = (f.span[0] for f in case.findings if f.id in later and f.turn == 1 and f.span)
    return case.text.find(case.facts.course) <= min(starts, default=len(case.text))
