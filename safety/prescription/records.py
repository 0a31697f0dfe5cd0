"""What checking a prescription gives."""

from typing import Literal

from knowledge.record import Record

Severity = Literal["review", "block"]
Verdict = Literal["pass", "review", "block"]


class Dose(Record):
    """One line of a prescription that the program itself writes."""

    name: str
    grams: float
    #: The footnote, such as 先煎.
    note: str | None = None


class ReadHerb(Record):
    #: The words as typed.
    text: str
    #: Its name in the pack; None when unknown or ambiguous.
    name: str | None
    grams: float | None
    note: str | None = None


class Issue(Record):
    kind: str
    severity: Severity
    herbs: tuple[str, ...]
    message: str
    message_en: str
    source: str
    #: Whether a second signature, with a reason, can let it through.
    overridable: bool = True


class Review(Record):
    verdict: Verdict
    herbs: tuple[ReadHerb, ...]
    issues: tuple[Issue, ...]
