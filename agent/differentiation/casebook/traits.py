"""Describes a record, or a conclusion, by weighted traits. The fit and the judge share this."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from itertools import combinations, pairwise
from typing import Literal

from agent.differentiation.mentions import Mentions
from agent.differentiation.workup import Knowledge, Workup
from knowledge.normalise import fold

Kind = Literal[
    "finding", "complaint", "disease", "patient", "mention", "credit", "shown",
    "element", "pair", "manifestation", "character", "word",
]  # fmt: skip
#: Each trait's weight, by `kind:name`.
Traits = dict[str, float]

#: How much each kind counts. A change here needs a new fit.
_IN_A_RECORD: dict[Kind, float] = {
    "finding": 0.6,
    "complaint": 0.5,
    "disease": 0.6,
    "patient": 0.3,
    "mention": 0.7,
    "credit": 1.6,
    "shown": 1.8,
    "character": 0.7,
}
_IN_A_CONCLUSION: dict[Kind, float] = {
    "element": 1.2,
    "pair": 0.6,
    "manifestation": 0.6,
    "character": 1.2,
    "word": 1.0,
}
_COMPLAINTS = 2
_AGES = (3, 14, 30, 45, 60)
#: What the members of a general element, such as 虚, weigh together.
_MEMBERS = 0.5
_CHINESE = re.compile(r"[\u4e00-\u9fff]")


def trait(kind: Kind, name: str) -> str:
    return f"{kind}:{name}"


def of_record(workup: Workup, mentions: Mentions) -> Traits:
    clues, facts = workup.evidence.clues, workup.case.facts
    complaints = (clue for clue in clues if clue.rank is not None and clue.rank < _COMPLAINTS)
    age = None if facts.age is None else bisect_left(_AGES, facts.age)
    credits = {name: tally.credit for name, tally in workup.tallies.items()}
    return _weighed(
        _IN_A_RECORD,
        {
            "finding": {
                term: max(clue.weight for clue in implying)
                for term, implying in workup.evidence.implying.items()
            },
            "complaint": _each(term for clue in complaints for term in clue.implied),
            "disease": workup.diseases,
            "patient": _each((f"sex {facts.sex}", f"age {age}")),
            "mention": _each(mentions.named),
            "credit": credits,
            # Squared, so that one well-shown element can outweigh several faint ones.
            "shown": {name: credit**2 for name, credit in credits.items() if credit > 0},
            # They catch some of the wording that the reader has no finding for.
            "character": _each(_CHINESE.findall(_affirmed(workup, mentions))),
        },
    )


def of_conclusion(phrase: str, knowledge: Knowledge) -> Traits:
    elements = knowledge.elements_of(phrase)
    characters = _CHINESE.findall(knowledge.phrases.bare(fold(phrase)))
    general = (knowledge.elements[name].any_of for name in elements)
    members = {name: _MEMBERS / math.sqrt(len(its)) for its in general for name in its}
    return _weighed(
        _IN_A_CONCLUSION,
        {
            "element": members | _each(elements),
            "pair": _each(map("+".join, combinations(sorted(elements), 2))),
            "manifestation": _each(each.name for each in knowledge.promised_by(phrase)),
            "character": _each(characters),
            "word": _each(map("".join, pairwise(characters))),
        },
    )


def _affirmed(workup: Workup, mentions: Mentions) -> str:
    """The record less the findings that are denied, past or somebody else's."""
    findings, text = workup.case.findings, mentions.affirmed
    absent = {each.text for each in findings if each.status not in ("present", "uncertain")}
    for words in sorted(filter(None, absent), key=lambda words: (-len(words), words)):
        text = text.replace(fold(words), ",")
    return text


def _each(names: Iterable[str]) -> dict[str, float]:
    return dict.fromkeys(sorted(set(names)), 1.0)


def _weighed(worths: Mapping[Kind, float], kinds: Mapping[Kind, Mapping[str, float]]) -> Traits:
    """Each kind has a length under its worth, so a long record says no more than a short one."""
    traits: Traits = {}
    for kind, values in kinds.items():
        scale = worths[kind] / math.hypot(1, *values.values())
        traits |= {trait(kind, name): scale * value for name, value in values.items()}
    return traits
