"""Chooses what to ask by expected information gain over the candidates."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence

from agent.differentiation.claims import claim_of
from agent.differentiation.records import Question, Row
from agent.differentiation.workup import Knowledge, Workup

#: How often a patient has a sign that the standard gives full weight, and one that it omits.
_TYPICAL, _STRAY = 0.75, 0.05
_SHARPNESS = 2.5
_WORTH_ASKING_BITS = 0.02


def questions(
    matrix: Sequence[Row], workup: Workup, knowledge: Knowledge, asked: Collection[str], limit: int
) -> list[Question]:
    rows = [row for row in matrix if row.score > 0]
    belief = _normalised([row.score**_SHARPNESS for row in rows])
    expected = [_expected_signs(row.candidate, workup, knowledge) for row in rows]
    gains = {
        term: information_gain(belief, [signs.get(term, _STRAY) for signs in expected])
        for term in {term for signs in expected for term in signs}
        if _is_open(term, workup, knowledge, asked)
    }
    ranked = sorted(gains, key=lambda term: (-gains[term], term))
    return [
        _question(term, knowledge) for term in ranked[:limit] if gains[term] > _WORTH_ASKING_BITS
    ]


def information_gain(belief: Sequence[float], yes: Sequence[float]) -> float:
    """Bits that a yes-or-no answer gives, where `yes` is its chance under each candidate."""
    pairs = list(zip(belief, yes, strict=True))
    overall = sum(share * chance for share, chance in pairs)
    return _entropy(overall) - sum(share * _entropy(chance) for share, chance in pairs)


def _entropy(chance: float) -> float:
    return -sum(p * math.log2(p) for p in (chance, 1 - chance) if p > 0)


def _normalised(values: Iterable[float]) -> list[float]:
    values = list(values)
    return [value / sum(values) for value in values]


def _expected_signs(candidate: str, workup: Workup, knowledge: Knowledge) -> Mapping[str, float]:
    chances: dict[str, float] = {}
    for reference in claim_of(candidate, workup, knowledge).references:
        for sign, role in reference.standard.profile.signs.items():
            for term in knowledge.lexicon.implied(sign):
                chances[term] = max(_TYPICAL * role * reference.say, chances.get(term, 0.0))
    return chances


def _is_open(term: str, workup: Workup, knowledge: Knowledge, asked: Collection[str]) -> bool:
    """Whether the patient can answer it, and neither the note nor an earlier answer has."""
    entry = knowledge.pack.findings[term]
    if not entry.ask or entry.sex not in (None, workup.case.facts.sex):
        return False
    implied = knowledge.lexicon.implied(term)
    return not (
        term in asked
        or term in workup.evidence.terms
        or any(finding.term == term for finding in workup.case.findings)
        or implied & workup.evidence.denied.keys()
        or any(knowledge.lexicon.conflict(term, clue.term) for clue in workup.evidence.clues)
    )


def _question(term: str, knowledge: Knowledge) -> Question:
    entry = knowledge.pack.findings[term]
    plain = knowledge.say("ask", sign=entry.label)
    return Question(term=term, text=entry.ask or plain.zh, text_en=entry.ask_en or plain.en)
