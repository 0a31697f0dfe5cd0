"""A case's findings as evidence: what each implies, and how much it counts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass

from knowledge.reader.lexicon import Lexicon
from knowledge.reader.records import Finding

_BY_SECTION = {"chief": 1.1, "course": 0.9, "history": 0.6, "family": 0.0}
_BY_STATUS = {"present": 1.0, "uncertain": 0.5}
_CAUSE_RANK = 2
_ENOUGH_TO_EXCLUDE = 5
TONGUE_AND_PULSE = ("tongue", "coating", "pulse")


@dataclass(frozen=True, slots=True)
class Clue:
    #: The id of the finding that stands for all mentions of the term.
    finding: str
    term: str
    implied: frozenset[str]
    weight: float
    #: Its place among the complaints, the chief one first; None for tongue and pulse.
    rank: int | None
    #: The pulse positions or parts of the tongue where it was found.
    sites: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Evidence:
    clues: tuple[Clue, ...]
    #: The finding that denies each term.
    denied: Mapping[str, Finding]
    #: The clues that imply each term.
    implying: Mapping[str, Sequence[Clue]]
    #: By finding, the terms that cannot hold beside it.
    excluded: Mapping[str, frozenset[str]]
    #: How many clues are not a healthy state.
    abnormal: int

    @property
    def terms(self) -> Set[str]:
        return self.implying.keys()

    @property
    def is_thin(self) -> bool:
        """So little is known that a missing sign says nothing: it may not have been asked about."""
        return self.abnormal < _ENOUGH_TO_EXCLUDE


def gather(findings: Sequence[Finding], lexicon: Lexicon) -> Evidence:
    """One clue a sign: a repeated mention, or a vaguer one (头痛 beside 头胀痛), adds nothing."""
    best: dict[str, Finding] = {}
    for finding in sorted(findings, key=lambda finding: finding.section != "chief"):
        if _weight(finding) > (_weight(best[finding.term]) if finding.term in best else 0):
            best[finding.term] = finding
    ranks = _ranks(best, lexicon)
    sites = defaultdict(list)
    for finding in findings:
        examined = lexicon.kinds.get(finding.term) in TONGUE_AND_PULSE
        if finding.site and examined and _weight(finding) and finding.term not in lexicon.normal:
            sites[finding.term].append(finding.site)
    clues = tuple(
        _clue(best[term], ranks, sites[term], lexicon) for term in lexicon.narrowest(best)
    )
    implying: dict[str, list[Clue]] = {}
    for clue in clues:
        for term in sorted(clue.implied):
            implying.setdefault(term, []).append(clue)
    denied = {f.term: f for f in findings if f.status == "denied" and f.term not in implying}
    excluded = {clue.finding: terms for clue in clues if (terms := lexicon.excluded(clue.term))}
    abnormal = sum(clue.term not in lexicon.normal for clue in clues)
    return Evidence(clues, denied, implying, excluded, abnormal)


def _ranks(terms: Iterable[str], lexicon: Lexicon) -> dict[str, int]:
    """A cause, which is often told first, does not push the complaints down."""
    ranks, complaints = {}, 0
    for term in terms:
        kind = lexicon.kinds.get(term)
        if kind not in TONGUE_AND_PULSE and term not in lexicon.normal:
            ranks[term] = max(complaints, _CAUSE_RANK) if kind == "history" else complaints
            complaints += kind != "history"
    return ranks


def _clue(finding: Finding, ranks: Mapping[str, int], sites: list[str], lexicon: Lexicon) -> Clue:
    implied = lexicon.implied(finding.term)
    rank = min((ranks[term] for term in implied if term in ranks), default=None)
    return Clue(finding.id, finding.term, implied, _weight(finding), rank, tuple(sites))


def _weight(finding: Finding) -> float:
    return _BY_SECTION.get(finding.section, 1.0) * _BY_STATUS.get(finding.status, 0.0)
