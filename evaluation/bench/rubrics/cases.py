"""Reads the cases of ClinConsensus, HealthBench and GAPS into one form."""

import json
import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, Literal

from evaluation.bench.sdt.cases import items
from evaluation.bench.sources import Fields, Source, as_id, as_text
from evaluation.bench.wording import document
from knowledge.normalise import fold
from knowledge.record import Record

Scheme = Literal["clinconsensus", "healthbench", "gaps"]

MAX_CRITERIA = 200

_ANSWER_COLUMN = re.compile(r"(.+)_(?:answer|response)")
_labels = lru_cache(1024)(items)


class Rules(Record):
    """`data/rubrics.yaml`."""

    levels: dict[str, float]
    lay: list[str]
    professional: list[str]
    met: list[str]
    unmet: list[str]


class RubricCase(Record):
    id: str
    #: Pairs of role and content; the last is the user's.
    conversation: tuple[tuple[str, str], ...]
    criteria: tuple[str, ...]
    criterion_ids: tuple[str, ...]
    #: 1 each in ClinConsensus. A criterion with negative points describes a fault.
    points: tuple[float, ...]
    #: The case's labels on each axis.
    slices: dict[str, tuple[str, ...]]
    #: Responses that the file itself holds, by model.
    responses: dict[str, str]

    @property
    def question(self) -> str:
        return self.conversation[-1][1]


@cache
def rules() -> Rules:
    return document("rubrics", Rules)


def scheme_of(source: Source) -> Scheme:
    first = _rubric(source.first_row())[0]
    if isinstance(first, dict) and "points" in first:
        return "healthbench"
    return "gaps" if isinstance(first, dict) and "level" in first else "clinconsensus"


def read_cases(source: Source, scheme: Scheme) -> dict[str, RubricCase]:
    return source.distinct(_cases(source, scheme))


def numbered(number: int) -> str:
    return f"CC-{number:04d}"


def embedded(row: Fields, field: str) -> Any:
    """The field's value. A spreadsheet holds a list as JSON text."""
    value = row.get(field)
    if not (isinstance(value, str) and value.startswith("[")):
        return value
    try:
        return json.loads(value, strict=False)
    except (ValueError, RecursionError):
        raise row.refusal("broken_list", column=row.columns(field)[0]) from None


def _cases(source: Source, scheme: Scheme) -> Iterator[tuple[int, RubricCase]]:
    for position, row in enumerate(source.rows(), 1):
        entries = [each if isinstance(each, dict) else {"criterion": each} for each in _rubric(row)]
        criteria = tuple(as_text(each.get("criterion") or each.get("claim")) for each in entries)
        if not all(criteria):
            raise row.refusal("blank_criterion", number=criteria.index("") + 1)
        columns = _answer_columns(tuple(row.values))
        yield (
            row.line,
            RubricCase(
                id=row.id or numbered(position),
                conversation=_conversation(row),
                criteria=criteria,
                criterion_ids=tuple(
                    as_id(each.get("criterion_id", each.get("id", number)))
                    for number, each in enumerate(entries, 1)
                ),
                points=tuple(_points(each, scheme, row) for each in entries),
                slices={axis: labels for axis, labels in _slices(row) if labels},
                responses={model: as_text(row.values[name]) for model, name in columns.items()},
            ),
        )


@lru_cache(16)
def _answer_columns(present: tuple[str, ...]) -> dict[str, str]:
    """By the model whose responses each holds."""
    return {found[1]: found[0] for found in map(_ANSWER_COLUMN.fullmatch, present) if found}


def _rubric(row: Fields) -> list[Any]:
    rubric = embedded(row, "rubrics")
    if isinstance(rubric, str):
        rubric = [line for line in rubric.splitlines() if line.strip()]
    if not (isinstance(rubric, list) and rubric):
        raise row.missing("rubrics")
    if len(rubric) > MAX_CRITERIA:
        raise row.refusal("too_many_criteria", limit=MAX_CRITERIA)
    return rubric


def _points(entry: dict[str, Any], scheme: Scheme, row: Fields) -> float:
    if scheme == "clinconsensus":
        return 1
    written = entry.get("level" if scheme == "gaps" else "points")
    try:
        points = rules().levels[as_text(written).upper()] if scheme == "gaps" else float(written)  # type: ignore[arg-type]
    except (KeyError, TypeError, ValueError, OverflowError):
        points = math.nan
    if not math.isfinite(points):
        raise row.refusal("bad_points", value=as_text(written)[:20])
    return points


def _conversation(row: Fields) -> tuple[tuple[str, str], ...]:
    messages = embedded(row, "conversation")
    if not isinstance(messages, list):
        parts = (row.text("context"), as_text(messages) or row.required("request"))
        return (("user", "\n\n".join(filter(None, parts))),)
    if not messages or not all(isinstance(each, dict) and "content" in each for each in messages):
        raise row.missing("conversation")
    return tuple(
        (fold(as_text(each.get("role"))) or "user", as_text(each["content"])) for each in messages
    )


def _slices(row: Fields) -> Iterator[tuple[str, tuple[str, ...]]]:
    def labels(field: str) -> tuple[str, ...]:
        return _labels(as_text(embedded(row, field)))

    themes = (tag.removeprefix("theme:") for tag in labels("tags") if tag.startswith("theme:"))
    yield "theme", labels("theme") or tuple(themes)
    yield "specialty", labels("specialty")
    yield "difficulty", tuple(map(fold, labels("difficulty")))
    if role := row.text("role"):
        yield "register", (_register(role),)


@cache
def _register(role: str) -> str:
    """By keyword, as in the paper. 医生的家属 is a relative."""
    folded = fold(role)
    if folded.endswith(tuple(rules().lay)):
        return "lay"
    return "professional" if any(word in folded for word in rules().professional) else "lay"
