"""Chooses what to ask by expected information gain over the candidates."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from agent.differentiation.claims import claim_of
from agent.differentiation.diseases import is_child
from agent.differentiation.protocol import belief
from agent.differentiation.records import Differentiation, Question
from agent.differentiation.workup import Knowledge, Workup
from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.reader.lexicon import lexicon
from knowledge.schema.judging import Asking

#: How often a patient has a chief sign of the standard, another of its signs, and one it omits.
_CHIEF, _OTHER, _STRAY = 0.8, 0.6, 0.04
#: A sign of the general standard is less sure than one written for this disease.
_GENERAL = 0.6
#: The gain of a question that a specialty's skill puts first counts this many times.
_SKILL = 1.15
_WORTH_ASKING_BITS = 0.03
#: A candidate with less of the belief cannot make a question worth asking.
_NEGLIGIBLE = 0.002
#: A younger child cannot say what it feels.
_SPEAKING_YEARS = 3


def build_asking(pack: Pack) -> Asking:
    table = pack.document("wording/asking.yaml", Asking)
    if unknown := table.findings - pack.findings.keys():
        raise PackError("wording/asking.yaml", f"{min(unknown)} is no finding")
    return table


def build_presumed(pack: Pack) -> dict[str, set[str]]:
    """By finding, what a question about it takes for granted."""
    table, implied = pack.compiled(build_asking), lexicon(pack).implied
    presumed = {name: {*table.before_narrower} & implied(name) - {name} for name in pack.findings}
    for first, later in table.before.items():
        for name in later:
            presumed[name].add(first)
    return {name: terms for name, terms in presumed.items() if terms}


def questions(
    result: Differentiation,
    workup: Workup,
    knowledge: Knowledge,
    asked: Collection[str],
    limit: int,
) -> list[Question]:
    """Best first. With no candidates to separate, the skills' questions in their order."""
    shares = belief(result.matrix, result.selection)
    expecting = defaultdict(list)
    for candidate, share in shares.items():
        if share >= _NEGLIGIBLE:
            for term, chance in _expected_signs(candidate, workup, knowledge).items():
                expecting[term].append((share, chance))
    gains = {term: information_gain(its) for term, its in expecting.items()}
    for term in {t for s in workup.skills if s.is_special for t in s.questions} & gains.keys():
        gains[term] *= _SKILL
    terms = sorted(
        (t for t in gains if gains[t] > _WORTH_ASKING_BITS), key=lambda t: (-gains[t], t)
    )
    if not result.conclusion:
        terms += [term for skill in workup.skills for term in skill.questions]
    chosen: list[str] = []
    pointless, asked_as = (
        _pointless(workup, knowledge),
        knowledge.pack.compiled(build_asking).asked_as,
    )
    put = {asked_as.get(term, term) for term in asked}
    for term in terms:
        if len(chosen) >= limit:
            break
        if (
            asked_as.get(term, term) not in put
            and pointless.isdisjoint(knowledge.lexicon.implied(term))
            and _is_open(term, workup, knowledge)
            and not _overlaps(term, chosen, knowledge)
        ):
            chosen.append(term)
            put.add(asked_as.get(term, term))
    return [_question(term, asked_as.get(term), knowledge) for term in chosen]


def information_gain(expecting: Iterable[tuple[float, float]]) -> float:
    """Bits that a yes-or-no answer gives.

    Each pair is a candidate's share of belief, and its chance of a yes. Under the rest of the
    belief a yes is a stray one.
    """
    rest, overall, doubt = 1.0, 0.0, 0.0
    for share, chance in expecting:
        rest -= share
        overall += share * chance
        doubt += share * _entropy(chance)
    return _entropy(overall + rest * _STRAY) - doubt - rest * _entropy(_STRAY)


def _entropy(chance: float) -> float:
    if not 0 < chance < 1:
        return 0.0
    return -chance * math.log2(chance) - (1 - chance) * math.log2(1 - chance)


def _expected_signs(candidate: str, workup: Workup, knowledge: Knowledge) -> Mapping[str, float]:
    """The chance of a yes to each sign, if the candidate is right."""
    chances: dict[str, float] = {}
    claim = claim_of(candidate, workup, knowledge)
    for reference in claim.references:
        standard = reference.standard
        outranked = standard.disease is None and claim.particular and claim.particular.own
        scale = reference.say * (_GENERAL if outranked else 1)
        for term, is_key in knowledge.askable(standard).items():
            chance = scale * (_CHIEF if is_key else _OTHER)
            chances[term] = max(chance, chances.get(term, _STRAY))
    return chances


def _pointless(workup: Workup, knowledge: Knowledge) -> set[str]:
    """What it would be absurd to ask this patient."""
    table, facts = knowledge.pack.compiled(build_asking), workup.case.facts
    known = table.pointless_after.keys() & workup.evidence.terms
    terms = {term for first in known for term in table.pointless_after[first]}
    if facts.pregnant:
        terms.update(table.not_in_pregnancy)
    if facts.age is not None and facts.age < _SPEAKING_YEARS:
        terms.update(table.not_to_infants)
    return terms


def _is_open(term: str, workup: Workup, knowledge: Knowledge) -> bool:
    """Whether it suits the patient, and neither the note nor an earlier answer has settled it."""
    relations, case = knowledge.lexicon, workup.case
    if not workup.evidence.terms >= knowledge.pack.compiled(build_presumed).get(term, set()):
        return False
    sex = knowledge.pack.findings[term].sex
    main = knowledge.pack.diseases.get(next(iter(workup.diseases), ""))
    if sex and (sex != (case.facts.sex or (main and main.sex)) or is_child(case.facts)):
        return False
    mentioned = (finding.term for finding in case.findings if finding.status != "other_person")
    return not (
        any(term in relations.implied(said) for said in mentioned)
        or not relations.implied(term).isdisjoint(workup.evidence.denied)
        or any(relations.conflict(term, clue.term) for clue in workup.evidence.clues)
    )


def _overlaps(term: str, chosen: Sequence[str], knowledge: Knowledge) -> bool:
    implied = knowledge.lexicon.implied
    return any(term in implied(other) or other in implied(term) for other in chosen)


def _question(term: str, opposite: str | None, knowledge: Knowledge) -> Question:
    entry = knowledge.pack.findings[opposite or term]
    plain = knowledge.say("ask", sign=entry.label)
    return Question(
        term=term, opposite=opposite, text=entry.ask or plain.zh, text_en=entry.ask_en or plain.en
    )
