"""What a candidate claims: its elements, and the standards that it answers to."""

from collections.abc import Iterable

from agent.differentiation.standards import Standard
from agent.differentiation.workup import Claim, Knowledge, Reference, Workup

#: Two names with the same elements are still two names.
_CLOSEST_KIN = 0.85
_FURTHEST_KIN = 0.3


def claim_of(candidate: str, workup: Workup, knowledge: Knowledge) -> Claim:
    if candidate not in workup.claims:
        workup.claims[candidate] = _claim(candidate, workup, knowledge)
    return workup.claims[candidate]


def _claim(candidate: str, workup: Workup, knowledge: Knowledge) -> Claim:
    syndrome = knowledge.syndrome_name(candidate)
    names = knowledge.elements_of(candidate) or knowledge.elements_of(syndrome)
    tallies = {workup.tallies[name].element: workup.tallies[name] for name in names}
    elements = frozenset(tallies)

    def closest(standards: Iterable[Standard]) -> Reference | None:
        best, most = None, -1.0
        for standard in standards:
            own = standard.syndrome == syndrome
            if kinship := 1.0 if own else _kinship(elements, standard.elements):
                trust = workup.diseases[standard.disease] if standard.disease else 1.0
                say, fit = trust * kinship**knowledge.tuning.kinship, workup.fit(standard)
                if say * fit > most:
                    best, most = Reference(standard, own, say, fit), say * fit
        return best

    own = knowledge.standards.general.get(syndrome)
    return Claim(
        syndrome=syndrome,
        tallies=tuple(tallies.values()),
        natures=frozenset(name for name, tally in tallies.items() if tally.is_nature),
        commonness=knowledge.standards.commonness.get(syndrome, 0),
        general=closest([own] if own else workup.retrieved),
        particular=closest(workup.presentations),
    )


def _kinship(ours: frozenset[str], theirs: frozenset[str]) -> float:
    """By the share of elements in common; 0 where they are too far apart."""
    if ours.isdisjoint(theirs):
        return 0.0
    shared = len(ours & theirs)
    kinship = _CLOSEST_KIN * shared / (len(ours) + len(theirs) - shared)
    return kinship if kinship >= _FURTHEST_KIN else 0.0
