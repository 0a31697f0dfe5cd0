"""The knowledge that bears on a case, as text for a judge that reads prose."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from agent.differentiation import statistics
from agent.differentiation.claims import claim_of
from agent.differentiation.workup import Knowledge, Workup
from knowledge.messages import join

_STATISTICS_SHOWN = 12


class Briefing(NamedTuple):
    """In Chinese, and in parts, since each has its own place and budget in a prompt."""

    standards: str
    skills: str
    theory: str
    statistics: str


def briefing(candidates: Sequence[str], workup: Workup, knowledge: Knowledge) -> Briefing:
    ordered = sorted(candidates)
    return Briefing(
        "\n".join(line for name in ordered for line in _standards(name, workup, knowledge)),
        "\n\n".join(skill.guidance for skill in workup.skills),
        "\n".join(rule.name for rule in knowledge.theory),
        _statistics(ordered, workup, knowledge),
    )


def _standards(candidate: str, workup: Workup, knowledge: Knowledge) -> Iterator[str]:
    claim, say = claim_of(candidate, workup, knowledge), knowledge.say
    if claim.tallies:
        elements = join(knowledge.elements_of(candidate))
        yield say("brief_elements", candidate=candidate, elements=elements).zh
    for standard in (reference.standard for reference in claim.references if reference.own):
        name = join(filter(None, (standard.disease, candidate)), "·")
        others = (sign for sign in standard.profile.signs if sign not in standard.key)
        signs = join((join(sorted(standard.key)), join(others)), "；")
        yield say("brief_standard", standard=name, signs=signs).zh


def _statistics(candidates: Sequence[str], workup: Workup, knowledge: Knowledge) -> str:
    anchor = knowledge.anchor
    weights = statistics.weights(anchor)
    claimed = {name for candidate in candidates for name in knowledge.elements_of(candidate)}
    pairs = [
        (term, name)
        for term in sorted(workup.evidence.terms)
        for name in weights.get(term, {})
        if name in claimed
    ]
    pairs.sort(key=lambda pair: -weights[pair[0]][pair[1]])
    lines = []
    for term, name in pairs[:_STATISTICS_SHOWN]:
        counts = statistics.describe(anchor, term, knowledge.elements[name].label, knowledge.say)
        lines.append(f"{term}：{counts.zh}")
    return "\n".join((*lines, anchor.bias)) if lines else ""
