"""Raises the syndromes that are worth judging."""

from collections import Counter, defaultdict
from heapq import nlargest

from agent.differentiation.claims import claim_of
from agent.differentiation.force import force
from agent.differentiation.standards import Standard, build_standards
from agent.differentiation.workup import Claim, Knowledge, Workup
from knowledge.loader import Pack

_CONSIDERED = 14
_ROWS = 10
#: The rows that go to the strongest syndromes, before the main disease's own differentials.
_STRONGEST = 5
#: The most rows that may repeat the top row's natures under another name.
_NEAR_SYNONYMS = 2
#: This many unexplained symptoms, all chief signs of one syndrome, raise it as a 兼证.
_LEFT_OVER = 3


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
    rows = (
        *varied[:_STRONGEST],
        *(_concurrent(claims[ranked[0]], workup, knowledge) if ranked else ()),
        *(name for name in ranked if name in differentials),
        *varied,
    )
    return list(dict.fromkeys(rows))[:_ROWS]


def build_keyed(pack: Pack) -> dict[str, list[Standard]]:
    """By chief sign, the general standards of everyday practice that have it."""
    keyed = defaultdict(list)
    for standard in pack.compiled(build_standards).general.values():
        for term in standard.key if standard.specialty in (None, "internal") else ():
            keyed[term].append(standard)
    return dict(keyed)


def _concurrent(main: Claim, workup: Workup, knowledge: Knowledge) -> list[str]:
    """The syndrome that best explains the symptoms which the strongest leaves over (兼证).

    Retrieval alone misses it, since the main syndrome's many signs fill the list with its kin.
    """
    profiles = (reference.standard.profile for reference in main.references)
    explained = {clue.finding for each in profiles for clue, _ in each.matches(workup.evidence)}
    left = [c for c in workup.evidence.clues if c.rank is not None and c.finding not in explained]
    if len(left) < _LEFT_OVER:
        return []
    keyed = knowledge.pack.compiled(build_keyed)
    counts = Counter(s for c in left for s in {s for t in c.implied for s in keyed.get(t, ())})
    enough = [
        standard
        for standard, count in counts.items()
        if count >= _LEFT_OVER and all(workup.tallies[name].key for name in standard.elements)
    ]
    best = nlargest(1, enough, lambda s: (counts[s], workup.fit(s), s.syndrome))
    return [standard.syndrome for standard in best]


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
