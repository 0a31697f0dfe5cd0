"""Who the patient is, and what one of their visits hands on to the next."""

from datetime import datetime, timedelta
from typing import Literal

from agent.planning.records import Prescription
from knowledge.reader.records import PatientFacts
from knowledge.record import Record

Progress = Literal["better", "same", "worse", "gone"]

YEAR = timedelta(days=365.25)
#: After this long, the last visit's word on pregnancy or breastfeeding is unknown again.
LONGEST_PREGNANCY = timedelta(weeks=43)
LONGEST_BREASTFEEDING = 2 * YEAR


class Patient(Record):
    name: str = ""
    #: The clinic's record number. Only this ties two visits together unasked, as names repeat.
    number: str = ""


class LastVisit(Record):
    """What a return visit is compared with."""

    id: str
    opened: datetime
    #: Each complaint of that visit, and how it has gone since; None until it is marked.
    complaints: dict[str, Progress | None]
    syndromes: tuple[str, ...]
    #: Each row's score in that visit's matrix.
    scores: dict[str, float]
    prescription: Prescription | None


def carried(facts: PatientFacts, elapsed: timedelta) -> PatientFacts:
    """The facts that still hold. "Not pregnant" never does: it must be asked again."""
    return PatientFacts(
        age=None if facts.age is None else round(facts.age + elapsed / YEAR, 2),
        child=facts.child,
        sex=facts.sex,
        pregnant=(facts.pregnant and elapsed < LONGEST_PREGNANCY) or None,
        lactating=(facts.lactating and elapsed < LONGEST_BREASTFEEDING) or None,
        allergies=facts.allergies,
        harmed_by=facts.harmed_by,
        conditions=facts.conditions,
        drugs=facts.drugs,
    )
