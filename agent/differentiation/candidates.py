"""Raises the syndromes that are worth judging."""

from agent.differentiation.claims import claim_of
from agent.differentiation.standards import Standard
from agent.differentiation.weighing import Weighing
from agent.differentiation.workup import Knowledge, Workup

_CONSIDERED = 16
_ROWS = 10


def rivals(workup: Workup, knowledge: Knowledge) -> list[str]:
    """The strongest syndromes of the likely diseases, the routed skills and retrieval.

    Each shares a chief sign with the patient or presents under the patient's disease, so none is
    there only to fall.
    """

    def promise(standard: Standard) -> float:
        return workup.fit(standard) * (1 + workup.diseases.get(standard.disease or "", 0) / 2)

    terms = workup.evidence.terms
    retrieved = (standard for standard in workup.retrieved if not terms.isdisjoint(standard.key))
    pool = sorted((*workup.presentations, *retrieved), key=promise, reverse=True)
    names = list(dict.fromkeys(s.syndrome for s in pool if workup.fit(s)))[:_CONSIDERED]
    for skill in workup.skills:
        names += [name for name, signs in skill.signs.items() if not terms.isdisjoint(signs)]
    force = {
        name: Weighing(claim_of(name, workup, knowledge), workup, knowledge).force()
        for name in dict.fromkeys(names)
    }
    return sorted(force, key=lambda name: (-force[name], name))[:_ROWS]
