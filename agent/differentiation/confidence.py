"""How settled a conclusion is. The figure gates the lifecycle, and is no probability."""

from agent.differentiation.evidence import TONGUE_AND_PULSE
from agent.differentiation.protocol import support
from agent.differentiation.records import Decision
from agent.differentiation.workup import Workup
from knowledge.reader.lexicon import Lexicon

#: The supporting findings that are enough, and the lead over the best rival that is clear.
_ENOUGH_FINDINGS = 7
_CLEAR_LEAD = 0.35
_UNLICENSED = 0.65


def confidence(decision: Decision, workup: Workup, lexicon: Lexicon) -> float:
    """From the matrix alone, so that it means the same for every judge."""
    concluded = [row for row in decision.matrix if row.candidate in decision.conclusion]
    if not concluded:
        return 0.0
    top = concluded[0]
    supporting = {finding for row in concluded for finding in support(row)}
    abnormal = [clue for clue in workup.evidence.clues if clue.term not in lexicon.normal]
    rivals = (row.score for row in decision.matrix if row not in concluded)
    examined = any(
        lexicon.kinds.get(clue.term) in TONGUE_AND_PULSE for clue in workup.evidence.clues
    )

    amount = min(1, len(support(top)) / _ENOUGH_FINDINGS)
    explained = sum(clue.finding in supporting for clue in abnormal) / max(1, len(abnormal))
    unopposed = top.score / sum(support(top).values())
    lead = min(1, max(0, 1 - max(rivals, default=0) / top.score) / _CLEAR_LEAD)
    value = amount * (0.35 * explained + 0.3 * unopposed + 0.2 * lead + 0.15 * examined)
    return round(min(value, 1 if decision.licensed else _UNLICENSED), 3)
