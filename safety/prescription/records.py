"""What checking a prescription gives."""

from typing import Literal

from knowledge.prescribing import Severity
from knowledge.reader.records import Finding, PatientFacts
from knowledge.record import Record

Verdict = Literal["pass", "review", "block"]


class Context(Record):
    """What is known of the patient that a prescription is checked against."""

    facts: PatientFacts = PatientFacts()
    findings: tuple[Finding, ...] = ()
    syndromes: tuple[str, ...] = ()

    def joined(self, later: "Context") -> "Context":
        """Both together. A pregnancy or breastfeeding that either one states stands."""
        stated = {name: True for name in ("pregnant", "lactating") if getattr(self.facts, name)}
        return Context(
            facts=self.facts.updated(later.facts).model_copy(update=stated),
            findings=self.findings + later.findings,
            syndromes=tuple(dict.fromkeys(self.syndromes + later.syndromes)),
        )


class Dose(Record):
    """One line of a prescription that is held as a table."""

    name: str
    #: In one packet. None only for a pasted or typed line that gave no weight.
    grams: float | None
    #: The footnote, such as 先煎.
    note: str | None = None


class ReadHerb(Record):
    #: The words as typed.
    text: str
    #: Its name in the pack; None when unknown or ambiguous.
    name: str | None
    #: In one packet or batch, as written.
    grams: float | None
    note: str | None = None
    #: What is taken by mouth in a day; None when that is unknown or the herb is used externally.
    daily_grams: float | None = None
    #: How the figures were reached, when they are not the ones typed.
    conversion: str | None = None
    conversion_en: str | None = None


class Issue(Record):
    #: The rule and its herbs. It stays the same while the cause does.
    id: str
    kind: str
    severity: Severity
    herbs: tuple[str, ...]
    message: str
    message_en: str
    source: str
    source_en: str
    #: Whether a second signature, with a reason, can let it through.
    overridable: bool = True


class Review(Record):
    verdict: Verdict
    herbs: tuple[ReadHerb, ...]
    #: Blocks first.
    issues: tuple[Issue, ...]

    @property
    def blocks(self) -> tuple[Issue, ...]:
        return tuple(issue for issue in self.issues if issue.severity == "block")

    def including(self, doubts: tuple[Issue, ...]) -> "Review":
        """With more issues to review."""
        verdict = "review" if doubts and self.verdict == "pass" else self.verdict
        return self.model_copy(update={"verdict": verdict, "issues": self.issues + doubts})
