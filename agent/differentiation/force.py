"""How strongly a case supports a claim: the total weight that its supporting cells share."""

import math
from collections.abc import Iterator

from agent.differentiation.evidence import Clue
from agent.differentiation.skills import Skill
from agent.differentiation.workup import Claim, Reference, Workup
from knowledge.schema.judging import Tuning, Worths


def force(claim: Claim, workup: Workup, tuning: Tuning) -> float:
    """Independent lines of evidence multiply, as likelihood ratios do."""
    evidence = (
        _of_elements(claim, workup.worths, tuning)
        + sum(of_reference(reference, workup.worths) for reference in claim.references)
        + tuning.skill * sum(1 for _ in skill_signs(claim, workup))
    )
    if workup.case.candidates:
        return math.exp(tuning.theory * evidence)
    return math.exp(evidence + _as_a_rival(claim, workup, tuning))


def of_reference(reference: Reference, worths: Worths) -> float:
    worth = worths.particular if reference.standard.disease else worths.general
    # Squared, so that a textbook picture decides and a loose resemblance does not.
    return worth * reference.say * reference.fit**2


def skill_signs(claim: Claim, workup: Workup) -> Iterator[tuple[Skill, Clue]]:
    """The clues that a routed skill names as distinguishing the claim."""
    for skill in workup.skills:
        if signs := skill.signs.get(claim.syndrome):
            clues = workup.evidence.clues
            yield from ((skill, clue) for clue in clues if not clue.implied.isdisjoint(signs))


def _of_elements(claim: Claim, worths: Worths, tuning: Tuning) -> float:
    """An element with less evidence than chance counts against, so claiming more gains nothing."""
    credits = [tally.worth * tally.credit - worths.claim for tally in claim.tallies] or [0.0]
    return sum(credits) / math.pow(len(credits), tuning.breadth) + tuning.weakest * min(credits)


def _as_a_rival(claim: Claim, workup: Workup, tuning: Tuning) -> float:
    """A rival should be common, and explain the whole case. A given row may be one part of it."""
    explained = set[str]().union(*(tally.support for tally in claim.tallies))
    return (
        tuning.coverage * len(explained) / (1 + len(workup.evidence.clues))
        + tuning.listed * workup.listed.get(claim.syndrome, 0.0)
        + tuning.commonness * math.log1p(claim.commonness)
    )
