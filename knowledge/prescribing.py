"""The shapes of the pack's prescription rules."""

from collections.abc import Iterable
from re import Pattern
from typing import Literal

from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.schema.entry import Sources, Table
from knowledge.schema.herb import Herb
from knowledge.schema.patient import ConditionClass, DrugClass

Severity = Literal["review", "block"]


class Naming(Table):
    source: Sources
    raw: tuple[str, ...]
    fresh: tuple[str, ...]
    processed: tuple[str, ...]
    origins: tuple[str, ...]
    grades: dict[str, frozenset[str]]
    no_origin: frozenset[str]
    qualities: frozenset[str]
    coats: dict[str, str]
    cuts: tuple[str, ...]
    powders: tuple[str, ...]
    granules: tuple[str, ...]
    raw_forms: dict[str, str]
    processed_forms: dict[str, str]
    dispensed_processed: frozenset[str]
    english: dict[str, tuple[str, ...]]
    sounds: dict[str, str]
    merged: dict[str, tuple[str, ...]]
    twofold: frozenset[str]
    ambiguous: dict[str, tuple[str, ...]]


class Family(Table):
    """Herbs by name, with their processed forms."""

    herbs: frozenset[str] = frozenset()

    def holds(self, herb: Herb) -> bool:
        return herb.name in self.herbs or herb.form_of in self.herbs


class Group(Family):
    """Those, and every herb of some toxicity grades, less a few."""

    toxicity: frozenset[str] = frozenset()
    but: frozenset[str] = frozenset()

    def holds(self, herb: Herb) -> bool:
        is_named = herb.name in self.herbs or herb.form_of in self.herbs
        return (is_named or herb.toxicity in self.toxicity) and herb.name not in self.but

    def holds_any(self, herbs: Iterable[Herb]) -> bool:
        return bool(self.herbs or self.toxicity) and any(map(self.holds, herbs))


class Pair(Table):
    verse: Text
    one: Family
    other: Family
    severity: Severity = "block"
    source: Sources


class Listing(Group):
    source: Sources


class Caution(Listing):
    """Applies when the patient has any of what it lists, or always if it lists none."""

    name: str
    kind: str
    severity: Severity = "review"
    overridable: bool = True
    #: `child`, `infant`, `pregnant`, `lactating`, or a vital sign past its `Limits.vitals`.
    states: tuple[str, ...] = ()
    conditions: frozenset[ConditionClass] = frozenset()
    drugs: frozenset[DrugClass] = frozenset()
    findings: tuple[str, ...] = ()
    #: Matched against the syndrome's name, unless `unless_syndrome` matches too.
    syndrome: Pattern[str] | None = None
    unless_syndrome: Pattern[str] | None = None
    #: Only from this many grams a day.
    from_grams: float = 0
    #: Whether it holds for a herb that is used externally too.
    on_skin: bool = False
    why: Text

    @property
    def is_for_everyone(self) -> bool:
        return not (self.states or self.conditions or self.drugs or self.findings or self.syndrome)


class Allergen(Listing):
    words: Pattern[str]
    #: Whether the words name these herbs, rather than something akin to them.
    stated: bool = False


class ChildShare(Table):
    under: float
    share: float


class Limits(Table):
    source: Sources
    child_under: float
    old_over: float
    fertile: tuple[float, float]
    child_shares: tuple[ChildShare, ...]
    vitals: dict[str, float]
    strict: Listing
    never_summed: frozenset[str]
    aconites: Listing
    banned_in_pregnancy: Listing
    controlled: Listing
    short_course: Listing
    watched: Listing
    child_weight: float
    fresh_purpose: str
    not_allergens: frozenset[str]
    allergens: tuple[Allergen, ...]
    pregnancy_words: Pattern[str]
    age_words: Pattern[str]
    older_words: Pattern[str]
    stated_syndrome: Pattern[str]

    def child_share(self, age: float | None) -> float:
        """The share of an adult's dose that suits this age."""
        shares = (step.share for step in self.child_shares if age is not None and age < step.under)
        return next(shares, 1)


def naming(pack: Pack) -> Naming:
    return pack.document("prescription/names.yaml", Naming)


def limits(pack: Pack) -> Limits:
    return pack.document("prescription/limits.yaml", Limits)


def pairs(pack: Pack) -> list[Pair]:
    return pack.document("prescription/pairs.yaml", list[Pair])


def cautions(pack: Pack) -> list[Caution]:
    return pack.document("prescription/cautions.yaml", list[Caution])
