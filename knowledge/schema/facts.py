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

    #: The other patterns run only on a text that matches this.
    hint: str
    sure: str
    likely: str
    no: str
    #: The `likely` words whose denial denies the state: 未临产 does not.
    deniable: str
    over_before: str
    over_after: str
    planned: str


class Mother(Table):
    all_of: tuple[str, ...]
    unless: str


class Patterns(Table):
    #: The patterns run only on a text that matches this.
    hint: str
    #: The group `what` of each is a list of names.
    patterns: tuple[str, ...]


class Naming(Table):
    """How such a list comes apart."""

    separator: str
    lead: str
    tail: str
    denial: str


class Allergy(Patterns, Naming):
    pass


class Harm(Patterns):
    effects: str
    relief: str
    vague: str


class Taken(Patterns, Naming):
    """Drugs that the pack does not know."""

    form: str
    dose: str
    vague: str
    #: Brands that are everyday words too, and count only in such a list. Each gives its drug.
    brands: dict[str, str]
    #: What it is taken for, straight after its name, and the kind of drug that this shows.
    purposes: dict[str, str]


class Unread(Table):
    """A clause that matches its subject's pattern, and not `harmless`, must give a fact."""

    reactions: str
    pregnancy: str
    lactation: str
    drugs: str
    harmless: str


class Stopped(Table):
    before: str
    after: str
    still: str
    untaken: str


class FactRules(Table):
    numerals: Numerals
    age: tuple[Quantity, ...]
    mother: Mother
    child: str
    named_ages: dict[float, str]
    sex: dict[Sex, str]
    weight: tuple[Quantity, ...]
    pregnancy: State
    lactation: State
    course: tuple[Quantity, ...]
    lasted: str
    vitals: tuple[str, ...]
    limits: dict[str, tuple[float, float]]
    allergy: Allergy
    harm: Harm
    laboratory: tuple[Measure, ...]
    described: dict[str, str]
    held_for: str
    stopped: Stopped
    taken: Taken
    unread: Unread
