"""What reading a note gives."""

from knowledge.normalise import Span
from knowledge.record import Record
from knowledge.schema.entry import Sex
from knowledge.schema.reading import Section as Section
from knowledge.schema.reading import Status as Status

_INFANT_YEARS = 0.5


class Finding(Record):
    id: str
    #: The words as typed.
    text: str
    #: Its name in the pack.
    term: str
    turn: int
    #: Code points of that turn's text; None for a finding that was clicked or answered.
    span: Span | None
    status: Status
    section: Section = "current"
    #: A template's normal finding or routine denial, which the page folds away.
    routine: bool = False
    #: The side, pulse position or part of the tongue, such as 左关.
    site: str | None = None
    #: A language model put the words into this term, where the lexicon could not.
    by_model: bool = False


class Vitals(Record):
    temperature: float | None = None
    pulse: float | None = None
    breaths: float | None = None
    systolic: float | None = None
    diastolic: float | None = None
    oxygen: float | None = None
    glucose: float | None = None


class PatientFacts(Record):
    #: In years; a fraction for an infant.
    age: float | None = None
    #: True when a note that gives no age shows a child, as 患儿 and 指纹 do.
    child: bool | None = None
    sex: Sex | None = None
    weight_kg: float | None = None
    #: None when the note does not say.
    pregnant: bool | None = None
    lactating: bool | None = None
    #: How long the chief complaint has lasted, as typed and in days.
    course: str | None = None
    course_days: float | None = None
    vitals: Vitals = Vitals()
    #: What the patient is allergic to, as typed.
    allergies: tuple[str, ...] = ()
    #: What the note says has harmed this patient (服附子后口麻), as typed.
    harmed_by: tuple[str, ...] = ()
    #: Other illnesses, by their names in `pack/conditions`.
    conditions: tuple[str, ...] = ()
    #: Current drugs, by their generic names in `pack/drugs`, or as typed where it has none.
    drugs: tuple[str, ...] = ()
    #: In a return visit, each herb of the last prescription and the days it has run so far.
    days_taken: tuple[tuple[str, float], ...] = ()

    @property
    def is_child_of_unknown_age(self) -> bool:
        return bool(self.child) and self.age is None and not (self.pregnant or self.lactating)

    @property
    def dosing_age(self) -> float | None:
        """A child of unknown age is dosed as an infant, since too little is the safer error."""
        return _INFANT_YEARS if self.is_child_of_unknown_age else self.age

    def updated(self, later: "PatientFacts") -> "PatientFacts":
        """These facts with what a later message adds: values are replaced, lists grow."""
        changes: dict[str, object] = {}
        for name, value in vars(later).items():
            if value == ():
                continue
            if isinstance(value, tuple):
                changes[name] = tuple(dict.fromkeys((*getattr(self, name), *value)))
            elif isinstance(value, Vitals):
                changes[name] = self.vitals.model_copy(update=value.model_dump(exclude_none=True))
            elif value is not None:
                changes[name] = value
        return self.model_copy(update=changes)


class Passage(Record):
    text: str
    turn: int
    span: Span


class Reading(Record):
    #: In the order of the text. Ids are `<turn>.<count>`, so they are unique within a visit.
    findings: tuple[Finding, ...] = ()
    facts: PatientFacts = PatientFacts()
    #: Clauses that look clinical and gave nothing, or speak of a fact that was not read.
    unread: tuple[Passage, ...] = ()
    #: Pairs of finding ids that cannot both be true.
    contradictions: tuple[tuple[str, str], ...] = ()

    @property
    def is_empty(self) -> bool:
        return not self.findings and self.facts == PatientFacts()
