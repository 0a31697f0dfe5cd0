"""The patterns that numbers and patient facts are read by."""

from knowledge.schema.entry import Sex, Table


class Numerals(Table):
    digits: dict[str, int]
    tens: dict[str, int]
    vague: dict[str, float]
    range: tuple[str, ...]


class Quantity(Table):
    pattern: str
    scale: float = 1


class Measure(Table):
    pattern: str
    #: A wording by the least number that earns it, highest first; None where it means nothing.
    means: dict[float, str | None]


class Lab(Table):
    """A laboratory result that amounts to a condition."""

    pattern: str
    least: float
    condition: str


class State(Table):
    """Pregnancy or lactation."""

    sure: str
    likely: str
    no: str
    over_before: str
    over_after: str
    planned: str


class Allergy(Table):
    hint: str
    patterns: tuple[str, ...]
    lead: str
    denial: str
    separator: str
    tail: str


class Harm(Table):
    hint: str
    patterns: tuple[str, ...]
    effects: str
    relief: str
    vague: str


class Stopped(Table):
    before: str
    after: str
    still: str
    untaken: str


class FactRules(Table):
    numerals: Numerals
    age: tuple[Quantity, ...]
    named_ages: dict[float, str]
    sex: dict[Sex, str]
    weight: tuple[Quantity, ...]
    pregnancy: State
    lactation: State
    course: tuple[Quantity, ...]
    labs: tuple[Lab, ...]
    vitals: tuple[str, ...]
    limits: dict[str, tuple[float, float]]
    allergy: Allergy
    harm: Harm
    laboratory: tuple[Measure, ...]
    described: dict[str, str]
    held_for: str
    stopped: Stopped
