"""What the shelf holds."""

from dataclasses import dataclass
from typing import Literal

from knowledge.record import Record

ItemKind = Literal["pair", "case", "passage"]
#: Between the book, the chapter and the clause of a passage.
PLACE_JOINT = " · "


@dataclass(frozen=True, slots=True)
class Item:
    kind: ItemKind
    #: A pair's question, a case's note, or a passage's book, chapter and clause.
    question: str
    #: A pair's answer, what was concluded and given in a case, or a passage's text.
    answer: str
    line: int = 0
    #: The reference that the file itself gives.
    cited: str = ""
    syndrome: str = ""
    formula: str = ""
    prescription: str = ""


@dataclass(frozen=True, slots=True)
class Stored:
    id: int
    source: str
    authoritative: bool
    item: Item


class Source(Record):
    id: int
    #: The name of the file that it came from.
    name: str
    authoritative: bool
    author: str
    imported_at: str
    pairs: int
    cases: int
    passages: int
