"""What goes into a differentiation, and what comes out."""

from typing import Literal

from knowledge.messages import Text
from knowledge.reader.records import Finding, PatientFacts
from knowledge.record import Record

Task = Literal["syndrome", "pathogenesis"]


class Case(Record):
    #: The standing findings: a corrected or superseded one is already left out.
    findings: tuple[Finding, ...]
    facts: PatientFacts = PatientFacts()
    #: The note itself, for a judge that reads prose.
    text: str = ""
    task: Task = "syndrome"
    #: When given, these are the rows and no others.
    candidates: tuple[str, ...] = ()
    #: Rows that the clinician wants judged beside the retrieved ones.
    also: tuple[str, ...] = ()
    #: The disease that the clinician chose.
    disease: str | None = None
    #: What `Differentiator.candidates` retrieved for this case, to save retrieving it again.
    retrieved: tuple[str, ...] = ()


class Cell(Record):
    #: The finding's id.
    finding: str
    verdict: Literal["support", "oppose", "irrelevant"]
    weight: float
    key: bool
    reason: str
    reason_en: str
    #: The pack entry behind the verdict, as `table/name`.
    entry: str | None = None
    #: Why a supporting finding is not key here, though it might seem so. The row's note shows it.
    doubt: str | None = None
    doubt_en: str | None = None


class Verdicts(Record):
    """All that a judge supplies."""

    #: By candidate, spelt as it was given. An irrelevant cell may be left out.
    cells: dict[str, tuple[Cell, ...]]
    judge: Literal["knowledge", "model", "both"] = "knowledge"
    degraded: str | None = None


class Row(Record):
    candidate: str
    score: float
    compatible: bool
    cells: tuple[Cell, ...]
    #: Why a gate felled this row, or why the conclusion passed over it.
    note: str | None = None
    note_en: str | None = None

    @property
    def support(self) -> dict[str, float]:
        """The weight of each finding that supports it."""
        return {cell.finding: cell.weight for cell in self.cells if cell.verdict == "support"}


class Selection(Record):
    """The settings that turn a matrix into a conclusion, stored with it for replay."""

    #: The share of rows that must fall before a conclusion is licensed.
    kappa: float = 0.5
    #: The most rows that a conclusion names.
    limit: int = 3
    #: A further row needs this many key findings that no concluded row explains,
    fresh: int = 0
    #: and this share of the top row's score.
    cutoff: float = 0.0
    #: How often one row is right, two, and so on. A further row must raise the expected overlap
    #: with them; an empty tuple drops that test.
    answers: tuple[float, ...] = ()
    #: Belief in a row grows as this power of its score.
    sharpness: float = 2.5
    #: The score that leaves a row as likely as it was; None where scores have no fixed scale.
    even: float | None = None
    #: How much less likely it is that two rows on the same findings are both right.
    overlap: float = 0.0


class Decision(Record):
    """What the rules make of a matrix."""

    matrix: tuple[Row, ...]
    licensed: bool
    conclusion: tuple[str, ...]
    final_line: str


class Step(Record):
    """One link of the causal chain."""

    stage: Literal["examinations", "principles", "nature", "location", "syndrome"]
    text: str
    text_en: str


class Differentiation(Decision):
    diseases: tuple[str, ...]
    chain: tuple[Step, ...]
    #: From 0 to 1; it gates the lifecycle, and is no probability.
    confidence: float
    #: Whether too few rows fell at first, so that the evidence was examined again.
    reexamined: bool = False
    selection: Selection
    judge: Literal["knowledge", "model", "both"] = "knowledge"
    degraded: str | None = None


class Treatment(Record):
    """A way to treat a conclusion, before doses and checks."""

    syndrome: str
    disease: str | None
    principle: str
    principle_en: str
    #: Names of the pack; more than one are given together (合方).
    formulas: tuple[str, ...]
    #: The concluded syndromes beside the main one (兼证) that a joined formula is there for.
    also_for: tuple[str, ...] = ()
    #: The counts by which the clinic's own anchor favours it, with their bias.
    habit: Text | None = None


class Question(Record):
    #: The finding that a yes makes present,
    term: str
    #: unless it is an absence (无汗). Then a no does, and a yes makes this present (汗出).
    opposite: str | None = None
    text: str
    text_en: str
