"""A visit's state, and what each turn leaves behind."""

from datetime import datetime
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel

from agent.diagnosis import Diagnosis
from agent.differentiation.records import Case, Question
from agent.lifecycle import Phase
from agent.planning.records import Plan, PointPlan, Prescription
from agent.visit.patient import LastVisit, Patient
from knowledge.library.records import Answer
from knowledge.reader.records import Reading
from knowledge.record import Record
from safety.emergency.records import Alarm, Screening, Signal
from safety.prescription.records import Context, Review

Intent = Literal["consultation", "knowledge", "prescription_check", "closing", "off_topic"]


class Turn(Record):
    number: int
    text: str
    reply: str
    reply_en: str
    phase: Phase
    intent: Intent
    urgent: tuple[Alarm, ...]
    cautions: tuple[Alarm, ...]
    diagnosis: Diagnosis | None
    #: The visit's own, as it stands after this turn.
    prescription: Prescription | None
    #: Whether the message held a prescription. If so, `review` is its check.
    pasted: bool
    #: Otherwise it is the check of the visit's own prescription, when this turn made one.
    review: Review | None
    answer: Answer | None

    @cached_property
    def as_json(self) -> str:
        """Made once, to be stored and then sent."""
        return self.model_dump_json()


class Exchange(Record):
    """The small part of a turn that the page shows."""

    text: str
    reply: str
    reply_en: str
    pasted: bool
    review: Review | None


class Event(Record):
    """One entry of the audit trail."""

    kind: str
    body: dict[str, Any]


class Acknowledgement(Record):
    """What the clinician did about an emergency."""

    alarm: Alarm
    note: str
    author: str
    at: datetime


class Listing(Patient):
    """A visit in a list."""

    id: str
    #: Its first complaints, between spaces.
    title: str
    phase: Phase
    opened: datetime


class Questioning(BaseModel):
    #: Findings and examinations that were asked about, and will not be again.
    asked: tuple[str, ...] = ()
    #: The question that a bare yes or no answers.
    pending: Question | None = None
    turns: int = 0
    since: datetime | None = None


class Visit(BaseModel):
    """A turn changes its own copy, which is stored whole or not at all."""

    id: str
    owner: str
    opened: datetime
    updated: datetime
    phase: Phase = Phase.INIT
    turns: int = 0
    patient: Patient = Patient()
    #: Set in a return visit.
    last: LastVisit | None = None

    #: The messages that described the patient.
    notes: tuple[str, ...] = ()
    #: The standing evidence: what was corrected or superseded is only in the audit trail.
    reading: Reading = Reading()
    questioning: Questioning = Questioning()

    signals: tuple[Signal, ...] = ()
    #: Its emergencies are those that still await an acknowledgement.
    screening: Screening = Screening()
    acknowledgements: tuple[Acknowledgement, ...] = ()

    #: The clinician's candidates, syndromes and disease.
    candidates: tuple[str, ...] = ()
    chosen: tuple[str, ...] = ()
    disease: str | None = None

    diagnosis: Diagnosis | None = None
    prescription: Prescription | None = None
    #: How many versions it has had.
    versions: int = 0
    #: The plan that it started from, and the formula that the clinician picked over the first.
    plan: Plan | None = None
    picked: str | None = None
    #: The clinician wrote, edited or signed it, so new evidence rechecks it and never replaces it.
    touched: bool = False
    #: The last message that held a prescription.
    pasted: str | None = None
    points: PointPlan | None = None

    @property
    def offered(self) -> Prescription | None:
        """The prescription, unless an emergency stands."""
        return None if self.screening.urgent else self.prescription

    @property
    def context(self) -> Context:
        """What every prescription is checked against."""
        syndromes = self.diagnosis.treated if self.diagnosis else ()
        return Context(
            facts=self.reading.facts, findings=self.reading.findings, syndromes=syndromes
        )

    @property
    def case(self) -> Case:
        return Case(
            findings=self.reading.findings,
            facts=self.reading.facts,
            text="\n".join(self.notes),
            also=tuple(dict.fromkeys((*self.candidates, *self.chosen))),
            disease=self.disease,
        )

    @property
    def listing(self) -> Listing:
        findings = self.reading.findings
        terms = (each.term for each in findings if each.status == "present" and not each.routine)
        title = " ".join(list(dict.fromkeys(terms))[:3])
        return Listing(
            id=self.id, title=title, phase=self.phase, opened=self.opened, **dict(self.patient)
        )
