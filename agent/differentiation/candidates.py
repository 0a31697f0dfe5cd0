"""Raises the syndromes that are worth judging."""

from agent.differentiation.claims import claim_of
from agent.differentiation.force import force
from agent.differentiation.standards import Standard
from agent.differentiation.workup import Knowledge, Workup

_CONSIDERED = 14
_ROWS = 10
#: The rows that go to the strongest syndromes, before the main disease's own differentials.
_STRONGEST = 5
#: The most rows that may repeat the top row's natures under another name.
_NEAR_SYNONYMS = 2


def rivals(workup: Workup, knowledge: Knowledge) -> list[str]:
    """The strongest syndromes, and the main disease's textbook differentials.

    Each shares a chief sign with the patient or presents under the patient's disease, so none is
    there only to fall.
    """
    main = next(iter(workup.diseases), None)
    differentials = [s.syndrome for s in workup.presentations if s.disease == main]
    names = dict.fromkeys((*_retrieved(workup, knowledge), *differentials))
    claims = {name: claim_of(name, workup, knowledge) for name in names}
    forces = {name: force(claim, workup, knowledge.tuning) for name, claim in claims.items()}
    ranked = sorted(forces, key=lambda name: (-forces[name], name))
    alike = [
        name
        for name in ranked[1:]
        if name not in differentials and claims[name].natures <= claims[ranked[0]].natures
    ]
    varied = [name for name in ranked if name not in alike[_NEAR_SYNONYMS:]]
    rows = (*varied[:_STRONGEST], *(name for name in ranked if name in differentials), *varied)
    return list(dict.fromkeys(rows))[:_ROWS]


def _retrieved(workup: Workup, knowledge: Knowledge) -> list[str]:
    def promise(standard: Standard) -> float:
        return workup.fit(standard) * (1 + workup.diseases.get(standard.disease or "", 0) / 2)

    terms = workup.evidence.terms - knowledge.lexicon.normal
    retrieved = (standard for standard in workup.retrieved if not terms.isdisjoint(standard.key))
    pool = sorted((*workup.presentations, *retrieved), key=promise, reverse=True)
    names = list(dict.fromkeys(s.syndrome for s in pool if workup.fit(s)))[:_CONSIDERED]
    for skill in workup.skills:
        names += [name for name, signs in skill.signs.items() if not terms.isdisjoint(signs)]
    return names
