"""What a candidate claims: its elements, and the standards that it answers to."""

from collections.abc import Iterable
from dataclasses import dataclass

from agent.differentiation.elements import Tally
from agent.differentiation.standards import Standard
from agent.differentiation.workup import Knowledge, Workup

#: Two names with the same elements are still two names.
_CLOSEST_KIN = 0.85
_FURTHEST_KIN = 0.3


@dataclass(frozen=True, slots=True)
class Reference:
    standard: Standard
    #: Whether it is the candidate's own, and not that of a related syndrome.
    own: bool
    #: How much it speaks for the candidate, from 0 to 1.
    say: float


@dataclass(frozen=True, slots=True)
class Claim:
    #: The pack's name for the candidate, if it has one.
    syndrome: str
    tallies: tuple[Tally, ...]
    general: Reference | None
    #: Its presentation under a disease that the patient may have.
    particular: Reference | None

    @property
    def references(self) -> list[Reference]:
        return [reference for reference in (self.particular, self.general) if reference]


def claim_of(candidate: str, workup: Workup, knowledge: Knowledge) -> Claim:
    syndrome = knowledge.syndrome_name(candidate)
    names = knowledge.phrases.elements(candidate) or knowledge.phrases.elements(syndrome)
    tallies = {workup.tallies[name].element: workup.tallies[name] for name in names}
    elements = frozenset(tallies)

    def closest(standards: Iterable[Standard]) -> Reference | None:
        references = []
        for standard in standards:
            own = standard.syndrome == syndrome
            kinship = 1.0 if own else _CLOSEST_KIN * _overlap(elements, standard.elements)
            if kinship >= _FURTHEST_KIN:
                trust = workup.diseases[standard.disease] if standard.disease else 1.0
                references.append(
                    Reference(standard, own, trust * kinship**knowledge.tuning.kinship)
                )
        return max(references, key=lambda each: each.say * workup.fit(each.standard), default=None)

    own = knowledge.standards.general.get(syndrome)
    general = closest([own] if own else workup.retrieved)
    return Claim(syndrome, tuple(tallies.values()), general, closest(workup.presentations))


def _overlap(ours: frozenset[str], theirs: frozenset[str]) -> float:
    shared = len(ours & theirs)
    return shared / (len(ours) + len(theirs) - shared) if shared else 0.0
