"""The file `pack/privacy/identifiers.yaml`."""

from typing import Literal

from knowledge.schema.entry import Table
from knowledge.schema.reading import Words

Kind = Literal["name", "phone", "number", "email", "address", "birth"]


class NameWords(Table):
    surnames: str
    plain_surnames: str
    given: str
    given_alone: str
    double_surnames: Words
    labels: Words
    roles: Words
    titles: Words
    sexes: Words
    years: str
    masks: str
    followers: Words
    deeds: Words
    leaders: str
    never: str
    ordinary: Words
    english_labels: Words
    english_titles: Words
    english_ordinary: Words


class AddressWords(Table):
    areas: Words
    streets: Words
    places: Words
    never: str
    english_labels: Words
    english_streets: Words
    english_units: Words


class Identifiers(Table):
    placeholders: dict[Kind, dict[Literal["zh", "en"], str]]
    labels: dict[Kind, Words]
    label_links: Words
    born: Words
    date_marks: str
    months: Words
    names: NameWords
    addresses: AddressWords
