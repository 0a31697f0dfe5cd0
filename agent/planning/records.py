"""A proposed plan, and the prescription that the clinician makes of it."""

from datetime import datetime
from typing import Literal

from knowledge.record import Record
from safety.prescription.records import Context, Dose, Issue, Review

Form = Literal["decoction", "pill", "external"]


class Adjustment(Record):
    """One 加减, with the findings that called for it."""

    signs: tuple[str, ...]
    added: tuple[Dose, ...]
    removed: tuple[str, ...]
    #: The whole of it as a sentence, with the reason.
    text: str
    text_en: str


class Advice(Record):
    """煎服法, 忌口 and when to return."""

    method: str
    method_en: str
    diet: str
    diet_en: str
    follow_up: str
    follow_up_en: str


class Rejection(Record):
    syndrome: str
    formula: str
    formula_en: str
    issues: tuple[Issue, ...]


class Plan(Record):
    syndrome: str
    disease: str | None
    principle: str
    principle_en: str
    #: 甲汤合乙散 where formulas are joined.
    formula: str
    formula_en: str
    #: The books that they come from.
    origin: str
    #: How the formulas depart from their books, such as a substitute for a banned material.
    remark: str | None = None
    remark_en: str | None = None
    #: The counts by which the clinic's own anchor favours it, with their bias.
    habit: str | None = None
    habit_en: str | None = None
    form: Form
    herbs: tuple[Dose, ...]
    modifications: tuple[Adjustment, ...]
    #: How the doses were lowered for age, if they were.
    scaling: str | None
    scaling_en: str | None
    packets: int
    advice: Advice
    review: Review
    #: A language model chose the formula and its last modification. The doses are the pack's.
    by_model: bool = False
    #: Its herbs that the clinic has marked as out of stock.
    out_of_stock: tuple[str, ...] = ()

    def rejected_for(self, issues: tuple[Issue, ...]) -> Rejection:
        return Rejection(
            syndrome=self.syndrome, formula=self.formula, formula_en=self.formula_en, issues=issues
        )


class Proposal(Record):
    plans: tuple[Plan, ...]
    rejected: tuple[Rejection, ...]


class Override(Record):
    issue: Issue
    reason: str


class Signature(Record):
    author: str
    time: datetime
    #: The version that was signed.
    version: int
    #: The blocks that a second signature (双签字) let through.
    overrides: tuple[Override, ...] = ()


class Prescription(Record):
    """One version. It is a draft while `signature` is None."""

    version: int = 1
    #: Empty for a pasted prescription, as is `formula`.
    syndrome: str = ""
    disease: str | None = None
    principle: str = ""
    principle_en: str = ""
    formula: str = ""
    form: Form = "decoction"
    herbs: tuple[Dose, ...]
    packets: int
    packets_a_day: float = 1
    advice: Advice
    review: Review
    #: What a pasted prescription said of its patient; every recheck counts it.
    stated: Context = Context()
    #: What was left in doubt there, which the rows alone would not show.
    doubts: tuple[Issue, ...] = ()
    #: What this version changed.
    change: str | None = None
    change_en: str | None = None
    signature: Signature | None = None

    @property
    def overridden(self) -> frozenset[str]:
        """The rows that a second signature covers, by their names as written (附片, not 附子)."""
        overrides = self.signature.overrides if self.signature else ()
        herbs = {herb for override in overrides for herb in override.issue.herbs}
        lines = [read.text for read in self.review.herbs if read.name in herbs]
        written = herbs | {line.rpartition(" ")[0] for line in lines}
        return frozenset(dose.name for dose in self.herbs if dose.name in written)


class ChosenPoint(Record):
    name: str
    code: str | None
    pinyin: str
    location: str
    location_en: str
    #: The syndrome or sign that it is added for; None for a main point.
    added_for: str | None
    caution: str | None
    caution_en: str | None


class PointPlan(Record):
    complaint: str
    complaint_en: str
    principle: str
    principle_en: str
    points: tuple[ChosenPoint, ...]
    technique: str
    technique_en: str
    #: Cautions for this patient, and the points left out in pregnancy.
    caution: str | None
    caution_en: str | None
