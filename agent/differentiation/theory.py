"""The theory anchor: no candidate falls, or stands, on a sign that cannot decide alone."""

from collections.abc import Sequence

from agent.differentiation.protocol import score
from agent.differentiation.records import Cell
from agent.differentiation.workup import Knowledge, Workup
from knowledge.messages import Text
from knowledge.schema.judging import TheoryRule


def anchored(
    candidate: str, cells: Sequence[Cell], workup: Workup, knowledge: Knowledge
) -> tuple[Cell, ...]:
    """Any judge's cells for one candidate, with the rules applied."""
    opposing = [cell for cell in cells if cell.verdict == "oppose"]
    key = [cell for cell in cells if cell.verdict == "support" and cell.key]
    if len(opposing) == 1 and key and score(cells) <= 0:
        lone, change = opposing[0], {"verdict": "irrelevant", "weight": 0.0, "key": False}
    elif len(key) == 1:
        lone, change = key[0], {"key": False}
    else:
        return tuple(cells)
    rule = _rule_on(lone, candidate, workup, knowledge)
    if rule is None:
        return tuple(cells)
    reason = knowledge.say("overruled", reason=Text(lone.reason, lone.reason_en), rule=rule.label)
    noted = {"reason": reason.zh, "reason_en": reason.en, "entry": f"anchors/{rule.name}"}
    noted |= {"doubt": rule.name, "doubt_en": rule.en}
    return tuple(cell.model_copy(update=change | noted) if cell is lone else cell for cell in cells)


def _rule_on(cell: Cell, candidate: str, workup: Workup, knowledge: Knowledge) -> TheoryRule | None:
    term = next((f.term for f in workup.case.findings if f.id == cell.finding), "")
    implied = knowledge.lexicon.implied(term)
    elements = set(knowledge.elements_of(candidate))
    for rule in knowledge.theory:
        guarded = rule.cannot_exclude if cell.verdict == "oppose" else rule.cannot_establish
        if implied.intersection(rule.signs) and elements.intersection(guarded):
            return rule
    return None
