"""The library's own pack files, and the way from a kind and a name to an entry."""

from typing import NamedTuple

from knowledge.loader import Entries, Pack
from knowledge.schema.entry import Entry
from knowledge.schema.library import Kind, Names, Questions, Vouching

#: The table of the pack that holds each kind.
TABLES: dict[Kind, str] = {
    "herb": "herbs",
    "formula": "formulas",
    "presentation": "diseases",
    "disease": "diseases",
    "syndrome": "syndromes",
    "point": "points",
    "therapy": "point_prescriptions",
}


class Subject(NamedTuple):
    kind: Kind
    #: A presentation is named by its disease and its position there: 感冒/0.
    name: str

    @property
    def entry(self) -> str:
        """As a matrix cell names it."""
        return f"{TABLES[self.kind]}/{self.name.partition('/')[0]}"


def table(pack: Pack, kind: Kind) -> Entries[Entry]:
    entries: Entries[Entry] = getattr(pack, TABLES[kind])
    return entries


def questions(pack: Pack) -> Questions:
    return pack.document("library/questions.yaml", Questions)


def names(pack: Pack) -> Names:
    return pack.document("library/names.yaml", Names)


def vouching(pack: Pack) -> Vouching:
    return pack.document("library/vouching.yaml", Vouching)
