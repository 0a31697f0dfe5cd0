"""How settled a conclusion is. The figure gates the lifecycle, and is no probability."""

from collections.abc import Sequence

from agent.differentiation.claims import claim_of
from agent.differentiation.evidence import TONGUE_AND_PULSE
from agent.differentiation.records import Decision, Row
from agent.differentiation.workup import Knowledge, Workup

#: The supporting findings that are enough, and the lead over the best rival that is clear.
_ENOUGH_FINDINGS = 6
_CLEAR_LEAD = 0.3
#: The doubt that each explained symptom leaves. Tongue and pulse alone settle little.
_DOUBT_LEFT = 0.55
#: A rival of the same natures would be treated much the same way, so it counts for less.
_ALIKE = 0.75
#: The most that an unlicensed conclusion reaches, or one with a nature that nothing shows.
_PROVISIONAL = 0.65
#: No note makes a syndrome certain.
_MOST = 0.95


def confidence(decision: Decision, workup: Workup, knowledge: Knowledge) -> float:
    """It uses counts and ratios only, so that it means the same for every judge."""
    concluded = [row for row in decision.matrix if row.candidate in decision.conclusion]
    if not concluded:
        return 0.0
    top, clues, lexicon = concluded[0], workup.evidence.clues, knowledge.lexicon
    abnormal = {clue.finding for clue in clues if clue.term not in lexicon.normal}
    explained = abnormal & {finding for row in concluded for finding in row.support}
    quality = (
        0.45 * len(explained) / max(1, len(abnormal))
        + 0.35 * top.score / sum(top.support.values())
        + 0.2 * any(lexicon.kinds.get(clue.term) in TONGUE_AND_PULSE for clue in clues)
    )
    symptoms = sum(clue.rank is not None and clue.finding in explained for clue in clues)
    amount = min(1, len(top.support) / _ENOUGH_FINDINGS) * (1 - _DOUBT_LEFT**symptoms)
    value = amount * quality * (0.55 + 0.45 * lead(decision.matrix, concluded, workup, knowledge))
    tallies = claim_of(top.candidate, workup, knowledge).tallies
    settled = decision.licensed and all(tally.grounds for tally in tallies if tally.is_nature)
    return round(min(value, _MOST if settled else _PROVISIONAL), 3)


def lead(
    matrix: Sequence[Row], concluded: Sequence[Row], workup: Workup, knowledge: Knowledge
) -> float:
    """0 when a row outside the conclusion is as strong as the first, 1 for a clear lead."""
    natures = {row.candidate: claim_of(row.candidate, workup, knowledge).natures for row in matrix}
    names = {row.candidate for row in concluded}
    held = {nature for name in names for nature in natures[name]}
    rivals = (
        row.score * (_ALIKE if natures[row.candidate] <= held else 1)
        for row in matrix
        if row.candidate not in names
    )
    return min(1, max(0, 1 - max(rivals, default=0) / concluded[0].score) / _CLEAR_LEAD)
