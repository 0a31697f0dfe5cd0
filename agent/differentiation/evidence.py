"""A case's findings as evidence: what each implies, and how much it counts."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent.differentiation.records import Case
from knowledge.reader.lexicon import Lexicon
from knowledge.reader.records import Finding

_BY_SECTION = {"chief": 1.3, "course": 0.7, "history": 0.5, "family": 0.0}
_BY_STATUS = {"present": 1.0, "uncertain": 0.5}


@dataclass(frozen=True, slots=True)
class Clue:
    #: The id of the finding that stands for all mentions of the term.
    finding: str
    term: str
    implied: frozenset[str]
    weight: float
    #: Whether it is part of the chief complaint.
    chief: bool


@dataclass(frozen=True, slots=True)
class Evidence:
    #: In the order of the note.
    clues: tuple[Clue, ...]
    #: The finding that denies each term.
    denied: Mapping[str, str]
    #: Every term that a clue implies.
    terms: frozenset[str]


def gather(case: Case, lexicon: Lexicon) -> Evidence:
    """One clue a sign: a repeated mention, or a vaguer one (头痛 beside 头胀痛), adds nothing."""
    best: dict[str, Finding] = {}
    for finding in case.findings:
        if _weight(finding) > (_weight(best[finding.term]) if finding.term in best else 0):
            best[finding.term] = finding
    vague = {term for name in best for term in lexicon.implied(name) if term != name}
    clues = tuple(
        _clue(finding, best, lexicon) for finding in best.values() if finding.term not in vague
    )
    terms = frozenset(vague | set(best))
    denied = {
        finding.term: finding.id
        for finding in case.findings
        if finding.status == "denied" and finding.term not in terms
    }
    return Evidence(clues, denied, terms)


def _clue(finding: Finding, best: Mapping[str, Finding], lexicon: Lexicon) -> Clue:
    implied = lexicon.implied(finding.term)
    mentions = [best[term] for term in implied if term in best] or [finding]
    chief = any(mention.section == "chief" for mention in mentions)
    return Clue(finding.id, finding.term, implied, max(map(_weight, mentions)), chief)


def _weight(finding: Finding) -> float:
    return _BY_SECTION.get(finding.section, 1.0) * _BY_STATUS.get(finding.status, 0.0)
