"""The shapes of the files that say how questions are worded and answers credited."""

from re import Pattern
from typing import Annotated, Literal

from pydantic import BeforeValidator

from knowledge.schema.entry import Sources, Table

#: A `presentation` is a syndrome in one disease, and a `therapy` a point prescription.
Kind = Literal["herb", "formula", "presentation", "disease", "syndrome", "point", "therapy"]

#: Written on one line with spaces between, which keeps a long list readable.
Words = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda words: words.split() if isinstance(words, str) else words),
]


class Questions(Table):
    source: Sources
    aspects: dict[str, Words]
    kinds: dict[Kind, Words]
    fillers: Words
    facets: dict[str, dict[str, Words]]
    sections: dict[Kind, dict[str, Words]]
    clause: Pattern[str]
    books: dict[str, Words]
    edges: Words
    medicine: Pattern[str]
    negation: Pattern[str]
    yes_or_no: Pattern[str]
    sign_heads: Words
    counters: Words
    variants: Words
    particles: Words
    name_starts: Words
    bare: Words
    vague: Words
    served_by: dict[str, Words]
    asking: Pattern[str]
    spelt: Words
    governing: Words
    possessives: Words
    articles: Words
    qualifiers: Words


class Names(Table):
    source: Sources
    look_alike: Words
    optional: Words
    aliases: dict[Kind, dict[str, Words]]
    latin: dict[str, str]
    codes: dict[str, Words]
    glossary: dict[str, str]


class Vouching(Table):
    sections: dict[Kind, dict[str, tuple[str, ...]]]
    unchecked: dict[str, frozenset[str]]


class Importing(Table):
    source: Sources
    columns: dict[str, Words]
    chapter: Pattern[str]
    part: Pattern[str]
    title: Pattern[str]
    apparatus: Pattern[str]
    marks: Pattern[str]
    clause: Pattern[str]
    asked: Pattern[str]
    answered: Pattern[str]
    patient: Pattern[str]
    case_start: Pattern[str]
    labelled: Pattern[str]
