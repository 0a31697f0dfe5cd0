"""The data anchor that a clinic distils from its own cases."""

from datetime import datetime

from knowledge.schema.entry import Table
from knowledge.schema.judging import Statistics


class Counts(Table):
    """Of the `cases` that have a sign or a syndrome, how many have each outcome."""

    cases: int
    #: The commonest first.
    outcomes: dict[str, int]


class Anchor(Statistics):
    """The matrix reads it as it does the shipped statistics. The rest orders formulas."""

    distilled_at: datetime
    sign_to_syndrome: dict[str, Counts]
    sign_to_formula: dict[str, Counts]
    syndrome_to_formula: dict[str, Counts]
    syndrome_to_herbs: dict[str, Counts]
