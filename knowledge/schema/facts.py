"""The patterns that numbers and patient facts are read by."""

from knowledge.schema.entry import Sex, Table


class Numerals(Table):
    digits: dict[str, int]
    tens: dict[str, int]
    vague: dict[str, float]
    range: tuple[str, ...]


class Rule(Table):
    pattern: str
    #: Words of which every match holds one. Compiling and running a pattern costs far more.
    hint: tuple[str, ...] = ()


class Quantity(Rule):
    scale: float = 1


class Measure(Rule):
    #: A wording by the least number that earns it, highest first; None where it means nothing.
    means: dict[float, str | None]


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
    vitals: tuple[str, ...]
    limits: dict[str, tuple[float, float]]
    allergy: Allergy
    harm: Harm
    laboratory: tuple[Measure, ...]
    described: dict[str, str]
    held_for: str
    stopped: Stopped
