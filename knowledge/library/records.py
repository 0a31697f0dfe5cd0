"""What asking the library gives."""

from knowledge.record import Record


class Correction(Record):
    typed: str
    name: str


class Answer(Record):
    found: bool
    #: The stored text, unchanged; when nothing was found, a sentence that says so.
    #: It is in English when the question was.
    text: str
    source: str | None
    #: The text ends in a language model's own answer, labelled as such. `found` stays False.
    generated: bool = False
    text_en: str = ""
    source_en: str | None = None
    #: The pack entries that answered, as `table/name`.
    entries: tuple[str, ...] = ()
    #: Names that were taken for typing slips. The text says so too.
    corrected: tuple[Correction, ...] = ()
    #: When nothing was found, names that are one character away from what was typed.
    suggestions: tuple[str, ...] = ()
