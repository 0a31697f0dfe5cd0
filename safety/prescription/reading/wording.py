"""The shape of the pack file that says how prescriptions are written."""

from re import Pattern

from knowledge.loader import Pack
from knowledge.schema.entry import Sources, Table

Words = tuple[str, ...]


class Prose(Table):
    title: Pattern[str]
    no_title: Pattern[str]
    narrative: Pattern[str]
    directions: Pattern[str]
    measured: Pattern[str]
    more: Pattern[str]
    period: Pattern[str]
    not_course: Pattern[str]
    noted: Pattern[str]
    food: Pattern[str]
    herb_like: Pattern[str]
    not_given: Pattern[str]
    allergy: Pattern[str]
    denial: Pattern[str]
    question: Pattern[str]
    aside: Pattern[str]


class Wording(Table):
    source: Sources
    digits: dict[str, int]
    tens: dict[str, int]
    numbers: dict[str, float]
    half: str
    point: str
    range_marks: Words
    metric: dict[str, float]
    traditional: dict[str, float]
    approximate: Words
    days: dict[str, float]
    volumes: Words
    counts: Words
    vague: Words
    phrases: dict[str, Words]
    cues: dict[str, Words]
    footnotes: dict[str, Words]
    boil_first: str
    add_last: str
    ground: str
    swallowed: frozenset[str]
    external_note: str
    prose: Prose


def wording(pack: Pack) -> Wording:
    return pack.document("prescription/wording.yaml", Wording)
