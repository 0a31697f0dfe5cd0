"""An edit, and what can be wrong with one."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from knowledge.messages import Text
from knowledge.record import Record

Subject = Literal[
    "syndromes",
    "diseases",
    "elements",
    "formulas",
    "herbs",
    "skills",
    "aliases",
    "pairs",
    "stock",
    "anchor",
]
Content = dict[str, Any]
#: What is edited: a subject and a name within it.
Key = tuple[Subject, str]


class Edit(Record):
    number: int
    subject: Subject
    name: str
    #: What the clinic has in place of the shipped entry; None goes back to that entry.
    content: Content | None
    author: str
    time: datetime
    #: The number of the edit that this one undid.
    undoes: int | None = None

    @property
    def key(self) -> Key:
        return self.subject, self.name


@dataclass(frozen=True)
class Fault:
    #: The field that is wrong, and the way into it.
    place: tuple[str, ...]
    cause: Text
