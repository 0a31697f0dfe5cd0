"""What the audit reads, and what it reports."""

import json
from functools import cached_property
from typing import Any

from pydantic import computed_field

from agent.messages import say
from knowledge.record import Record


class Entry(Record):
    """An event as it is stored, with all that is needed to hash it again."""

    seq: int
    hash: str
    kind: str
    author: str
    at: str
    visit: str | None
    turn: int | None
    request_id: str | None
    seal: str | None
    body: str

    @cached_property
    def details(self) -> dict[str, Any]:
        """Empty when the body is damaged, which its hash shows."""
        try:
            parsed = json.loads(self.body)
        except ValueError:
            return {}
        return parsed if isinstance(parsed, dict) else {}


class Problem(Record):
    kind: str
    visit: str | None
    event: int | None
    message: str
    message_en: str


def problem(kind: str, visit: object = None, event: int | None = None, **values: object) -> Problem:
    text = say(f"problem.{kind}", **values)
    visit_id = None if visit is None else str(visit)
    return Problem(kind=kind, visit=visit_id, event=event, message=text.zh, message_en=text.en)


class Report(Record):
    events: int = 0
    visits: int = 0
    #: Conclusions that were worked out again from their matrices.
    conclusions: int = 0
    #: Times that a damaged visit was taken back to a snapshot.
    rollbacks: int = 0
    #: The newest event's hash.
    head: str | None = None
    problem_count: int = 0
    #: The first hundred.
    problems: tuple[Problem, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def ok(self) -> bool:
        return not self.problem_count
