"""How findings bear on each other."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from knowledge.loader import Pack
from knowledge.schema.entry import Sex
from knowledge.schema.finding import FindingEntry, Kind


@dataclass(frozen=True)
class Lexicon:
    kinds: Mapping[str, Kind]
    normal: frozenset[str]
    #: For the findings that only one sex can have.
    sexes: Mapping[str, Sex]
    _implied: Mapping[str, frozenset[str]]
    _excluded: Mapping[str, frozenset[str]]

    def implied(self, term: str) -> frozenset[str]:
        """The term itself and all that are broader."""
        return self._implied.get(term) or frozenset((term,))

    def excluded(self, term: str) -> frozenset[str]:
        """What cannot hold beside the term; nor can anything that implies one of these."""
        return self._excluded.get(term, frozenset())

    def conflict(self, a: str, b: str) -> bool:
        return not self.excluded(a).isdisjoint(self.implied(b))

    def narrowest(self, terms: Iterable[str]) -> tuple[str, ...]:
        """The terms in their order, less those that another of them implies."""
        unique = dict.fromkeys(terms)
        broader = {wide for term in unique for wide in self.implied(term) if wide != term}
        return tuple(term for term in unique if term not in broader)


def lexicon(pack: Pack) -> Lexicon:
    return pack.compiled(_build)


def _build(pack: Pack) -> Lexicon:
    findings = pack.findings
    implied = {name: _ancestry(name, findings) for name in findings}
    opposites = defaultdict(set)
    for entry in findings.values():
        for other in entry.excludes:
            opposites[entry.name].add(other)
            opposites[other].add(entry.name)
    excluded = {
        name: frozenset(other for wide in wider for other in opposites[wide]) - wider
        for name, wider in implied.items()
    }
    return Lexicon(
        {name: entry.kind for name, entry in findings.items()},
        frozenset(name for name, entry in findings.items() if entry.normal),
        {name: entry.sex for name, entry in findings.items() if entry.sex},
        implied,
        {name: others for name, others in excluded.items() if others},
    )


def _ancestry(name: str, findings: Mapping[str, FindingEntry]) -> frozenset[str]:
    seen, waiting = {name}, [name]
    while waiting:
        fresh = [w for w in findings[waiting.pop()].broader if w in findings and w not in seen]
        seen.update(fresh)
        waiting += fresh
    return frozenset(seen)
