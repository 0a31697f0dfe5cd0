"""The knowledge judge's settings, its two anchors, and a skill."""

from typing import Literal

from pydantic import PositiveFloat

from knowledge.schema.entry import Entry, Signs, Sources, Specialty, Table

Phase = Literal["COLLECT", "DIAGNOSE", "PLAN"]
CheckName = Literal["casebook", "unmet", "hint", "temperature", "echo"]


class Cutoffs(Table):
    """The settings of a `Selection`, less the clinic's kappa."""

    limit: int
    fresh: int
    cutoff: float
    answers: tuple[PositiveFloat, ...] = ()
    sharpness: float
    even: PositiveFloat | None = None
    overlap: float = 0.0


class Worths(Table):
    """The weights that differ between retrieved rivals and a given list."""

    claim: float
    general: float
    particular: float


class Tuning(Worths):
    """`judging/tuning.yaml` explains each figure."""

    source: Sources
    saturation: PositiveFloat
    length: float
    order: float
    chance: float
    location: float
    breadth: float
    weakest: float
    coverage: float
    opposition: float
    kinship: float
    contradiction: float
    skill: float
    commonness: float
    listed: float
    given: dict[Literal["syndrome", "pathogenesis"], Worths]
    theory: PositiveFloat
    checks: dict[CheckName, float]
    disease_fit: float
    disease_signs: float
    disease_trust: float
    selections: dict[Literal["retrieved", "syndrome", "pathogenesis"], Cutoffs]


class TheoryRule(Entry):
    signs: Signs
    #: A candidate with one of these elements never falls on one of the signs alone.
    cannot_exclude: tuple[str, ...] = ()
    #: Nor does it stand on one alone.
    cannot_establish: tuple[str, ...] = ()


class ElementCounts(Table):
    #: The cases whose syndrome holds the element; its share of the sample is the prior.
    cases: int
    #: For a finding, the cases that have both it and the element, and all that have it.
    signs: dict[str, tuple[int, int]]


class Statistics(Table):
    """The statistical anchor: what a sample of differentiated cases shows."""

    source: Sources
    sample_size: int
    bias: str
    bias_en: str
    elements: dict[str, ElementCounts]


class SkillScope(Entry):
    """A skill's front matter. It reaches only a case that meets every condition given."""

    specialty: Specialty | None = None
    #: The main disease is one of these.
    diseases: tuple[str, ...] = ()
    #: The patient has one of these illnesses.
    conditions: tuple[str, ...] = ()


class Naming(Table):
    """`wording/naming.yaml` explains each list."""

    source: Sources
    cues: tuple[str, ...]
    closers: tuple[str, ...]
    past: tuple[str, ...]
    aside: tuple[str, ...]


class Indication(Table):
    formulas: tuple[str, ...]
    signs: Signs


class Indications(Table):
    """`judging/indications.yaml` explains each table."""

    source: Sources
    aimed: tuple[Indication, ...]
    forceful: tuple[Indication, ...]


class Asking(Table):
    """`wording/asking.yaml` explains each table."""

    source: Sources
    before_narrower: Signs
    before: dict[str, Signs]
    pointless_after: dict[str, Signs]
    not_in_pregnancy: Signs
    not_to_infants: Signs
    asked_as: dict[str, str]

    @property
    def findings(self) -> set[str]:
        tables = (*self.before.items(), *self.pointless_after.items())
        return {
            *(name for first, later in tables for name in (first, *later)),
            *(name for pair in self.asked_as.items() for name in pair),
            *self.before_narrower,
            *self.not_in_pregnancy,
            *self.not_to_infants,
        }
