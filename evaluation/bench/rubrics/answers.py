"""Reads responses and verdicts that were made elsewhere: a row a case, or a row a criterion."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from evaluation.bench.rubrics.cases import RubricCase, embedded, numbered, rules
from evaluation.bench.rubrics.outcome import RubricOutcome, Verdicts
from evaluation.bench.sources import Fields, Source, as_id
from knowledge.normalise import fold

_SEPARATOR = re.compile("[;；,，|]")


@dataclass
class _Draft:
    response: str | None = None
    listed: Verdicts | None = None
    #: From rows of one criterion each, by position.
    single: dict[int, bool | None] = field(default_factory=dict)


def verdict(value: Any) -> bool | None:
    if isinstance(value, dict):
        value = value.get("criteria_met")
    if isinstance(value, int) or (isinstance(value, float) and not math.isnan(value)):
        return bool(value)
    word = fold(value).strip() if isinstance(value, str) else None
    return True if word in rules().met else False if word in rules().unmet else None


def read_answers(
    source: Source, cases: Mapping[str, RubricCase], wanted: int | None = None
) -> dict[str, dict[str, RubricOutcome]]:
    """By model, which a column names or else the file. The first `wanted` cases must be there."""
    drafts: dict[str, dict[str, _Draft]] = defaultdict(dict)
    finder, usual = _Finder(cases), Path(source.name).stem.removesuffix("_judge")
    for row in source.rows():
        own = drafts[row.text("model") or usual]
        case = finder.case(row, position=len(own) + 1)
        _add(row, case, own)
    if not drafts:
        raise source.refusal("no_rows")
    ids = list(cases)[:wanted]
    return {model: _finished(own, cases, ids, source) for model, own in drafts.items()}


class _Finder:
    def __init__(self, cases: Mapping[str, RubricCase]) -> None:
        self._cases = cases
        self._in_order = list(cases.values())

    @cached_property
    def _by_question(self) -> dict[str, RubricCase]:
        return {"".join(case.question.split()): case for case in self._in_order}

    def case(self, row: Fields, position: int) -> RubricCase:
        """By id or number, else by the question, else by position."""
        if id := row.id:
            number = numbered(int(id)) if id.isdecimal() and len(id) < 10 else id
            found = self._cases.get(id) or self._cases.get(number)
        else:
            found = self._by_question.get("".join(row.text("request").split()))
            id = row.text("request")[:30] or numbered(position)
            by_criterion = row.columns("criterion") or row.columns("criterion_id")
            if by_criterion and not row.text("request"):
                raise row.missing("id")
            if not (found or by_criterion) and position <= len(self._cases):
                found = self._cases.get(numbered(position)) or self._in_order[position - 1]
        if found is None:
            raise row.refusal("unknown_case", id=id)
        return found


def _add(row: Fields, case: RubricCase, drafts: dict[str, _Draft]) -> None:
    listed = _listed(row)
    one_criterion = listed is None and bool(row.columns("met") or row.columns("criterion"))
    if case.id in drafts and not one_criterion:
        raise row.refusal("repeated_case", id=case.id)
    draft = drafts.setdefault(case.id, _Draft())
    if draft.response is None and row.columns("response"):
        draft.response = row.text("response")
    if listed is not None:
        draft.listed = _in_order(listed, case)
    elif one_criterion and row.columns("met"):
        draft.single[_position(row, case, draft)] = verdict(row.get("met"))


def _listed(row: Fields) -> list[Any] | None:
    for name in ("verdicts", "met"):
        value = embedded(row, name)
        if isinstance(value, str) and _SEPARATOR.search(value):
            value = _SEPARATOR.split(value.rstrip(";；"))
        if isinstance(value, list):
            return value
    return None


def _in_order(entries: list[Any], case: RubricCase) -> Verdicts:
    """Entries that name every criterion are matched by name."""
    if entries and isinstance(entries[0], dict) and "criterion_id" in entries[0]:
        named = {
            as_id(each.get("criterion_id")): each for each in entries if isinstance(each, dict)
        }
        if len(named) == len(entries) and named.keys() == set(case.criterion_ids):
            entries = [named[id] for id in case.criterion_ids]
    return tuple(map(verdict, entries))


def _position(row: Fields, case: RubricCase, draft: _Draft) -> int:
    id, text = as_id(row.get("criterion_id")), row.text("criterion")
    names, wanted = (case.criterion_ids, id) if id else (case.criteria, text)
    places = (at for at, name in enumerate(names) if name == wanted or not wanted)
    place = next((at for at in places if at not in draft.single), None)
    if place is None:
        raise row.refusal("unknown_criterion", criterion=wanted[:30], id=case.id)
    return place


def _finished(
    drafts: Mapping[str, _Draft], cases: Mapping[str, RubricCase], ids: list[str], source: Source
) -> dict[str, RubricOutcome]:
    graded = any(draft.listed is not None or draft.single for draft in drafts.values())
    if not graded and all(draft.response is None for draft in drafts.values()):
        raise source.refusal("no_verdicts")
    if missing := [id for id in ids if id not in drafts]:
        raise source.refusal("missing_cases", count=len(missing), id=missing[0])
    outcomes = {}
    for id, draft in drafts.items():
        verdicts = draft.listed
        if draft.single:
            verdicts = tuple(map(draft.single.get, range(len(cases[id].criteria))))
        outcomes[id] = RubricOutcome(
            response=draft.response, verdicts=(verdicts or ()) if graded else None
        )
    return outcomes
