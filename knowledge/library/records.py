"""What asking the library gives."""

from knowledge.record import Record


class Answer(Record):
    found: bool
    #: The stored text, unchanged; when nothing was found, a sentence that says so.
    text: str
    source: str | None
