"""Chooses acupuncture points by disease, and adds to them by syndrome."""

from collections.abc import Sequence

from agent.differentiation.claims import claim_of
from agent.differentiation.records import PointPlan
from agent.differentiation.standards import Profiler
from agent.differentiation.workup import Knowledge, Workup
from knowledge.loader import Pack
from knowledge.schema.point import PointPrescription

_MOST_ADDED = 6


def build_point_signs(pack: Pack) -> dict[str, frozenset[str]]:
    """The terms of every sign that a point prescription names."""
    profiler = Profiler(pack)
    return {
        sign: frozenset(profiler.terms([sign]))
        for prescription in pack.point_prescriptions.values()
        for signs in (prescription.signs, *(each.signs for each in prescription.additions))
        for sign in signs
    }


def point_plan(syndromes: Sequence[str], workup: Workup, knowledge: Knowledge) -> PointPlan | None:
    pack = knowledge.pack
    terms = pack.compiled(build_point_signs)
    shown = {sign for sign, needed in terms.items() if needed and needed <= workup.evidence.terms}
    prescription = _prescription(list(pack.point_prescriptions.values()), workup, terms)
    if prescription is None or not syndromes:
        return None
    claims = [claim_of(syndrome, workup, knowledge) for syndrome in syndromes]
    names = {claim.syndrome for claim in claims}
    added = [
        point
        for addition in prescription.additions
        if names.intersection(addition.syndromes) or shown.intersection(addition.signs)
        for point in addition.points
    ]
    for skill in workup.skills:
        added += [p for c in claims for t in c.tallies for p in skill.points.get(t.element, ())]
    added = [p for p in dict.fromkeys(added) if p in pack.points and p not in prescription.points]
    added = added[:_MOST_ADDED]
    chosen = (*prescription.points, *added)
    withheld = [p for p in chosen if workup.case.facts.pregnant and pack.points[p].pregnancy]
    return PointPlan(
        name=prescription.name,
        main=tuple(point for point in prescription.points if point not in withheld),
        added=tuple(point for point in added if point not in withheld),
        withheld=tuple(withheld),
    )


def _prescription(
    prescriptions: Sequence[PointPrescription], workup: Workup, terms: dict[str, frozenset[str]]
) -> PointPrescription | None:
    """The one for the main disease, or failing that for the chief complaint."""
    disease = next(iter(workup.diseases), None)
    complaint = frozenset().union(*(c.implied for c in workup.evidence.clues if c.rank == 0))
    suited = [each for each in prescriptions if disease in each.diseases] or [
        each
        for each in prescriptions
        if any(terms[s] and terms[s] <= complaint for s in each.signs)
    ]
    return suited[0] if suited else None
