"""What asking the library gives."""

from knowledge.record import Record


class Answer(Record):
    found: bool
    #: The stored text, unchanged; when nothing was found, a sentence that says so.
    text: str
    source: str | None
    #: The text ends in a language model's own answer, labelled as such. `found` stays False.
    generated: bool = False
