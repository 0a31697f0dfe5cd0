"""What every kind of card shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from knowledge.labels import Labels
from knowledge.library.english import English
from knowledge.library.tables import Subject, names, table, vouching
from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.schema.entry import Entry

E = TypeVar("E", bound=Entry)

MEMORY, LOCAL = "memory", "local"


@dataclass(frozen=True)
class Section:
    heading: Text
    body: Text
    #: Keys of the pack's sources.
    sources: tuple[str, ...]


@dataclass(frozen=True)
class Passage:
    """A part of an answer."""

    title: Text
    sections: tuple[Section, ...]
    subjects: tuple[Subject, ...] = ()


@dataclass(frozen=True)
class Cited:
    """A section's text that comes from a rule, and so has sources other than its entry's."""

    body: Text
    sources: tuple[str, ...]


def span(bounds: tuple[float, float]) -> str:
    # A half-width tilde would strike text out wherever it is pasted as Markdown.
    return "～".join(dict.fromkeys(f"{bound:g}" for bound in bounds))


def lines(parts: Iterable[Text | str]) -> Text:
    return join(parts, "\n", "\n")


def clauses(parts: Iterable[Text | str]) -> Text:
    return join(parts, "；", "; ")


class Card(Generic[E]):
    """Each name in `SECTIONS` is a method that gives that section, or None if nothing is stored."""

    SECTIONS: ClassVar[tuple[str, ...]]
    #: What a question with no aspect gets.
    OVERVIEW: ClassVar[tuple[str, ...]]

    entry: E

    def __init__(self, pack: Pack, subject: Subject) -> None:
        self.pack = pack
        self.subject = subject
        self.entry = table(pack, subject.kind)[subject.name.partition("/")[0]]  # type: ignore[assignment]
        self.say = pack.messages("library")
        self.labels = Labels(pack)
        self.english = English(pack)

    @property
    def title(self) -> Text:
        return Text(self.entry.name, f"{self.entry.en} {self.entry.name}")

    def passage(self, wanted: Sequence[str]) -> Passage:
        sections = filter(None, map(self.section, dict.fromkeys(wanted)))
        return Passage(self.title, tuple(sections), (self.subject,))

    def section(self, name: str) -> Section | None:
        written: Text | Cited | None = getattr(self, name)()
        if isinstance(written, Text):
            written = Cited(written, self.vouched(name))
        if written is None or not written.body.zh:
            return None
        return Section(self.say(f"section.{name}"), written.body, written.sources)

    def vouched(self, section: str) -> tuple[str, ...]:
        """The entry's sources that this section was really compared with."""
        if LOCAL in self.entry.source:
            return (LOCAL,)
        rules = vouching(self.pack)
        if self.entry.name in rules.unchecked.get(section, ()):
            return (MEMORY,)
        keys = rules.sections.get(self.subject.kind, {}).get(section, ())
        return tuple(key for key in keys if key in self.entry.source or key == MEMORY) or (MEMORY,)

    def features(self) -> Sequence[Text]:
        """What a comparison sets side by side."""
        return ()

    def names(self) -> Text:
        return join((*self.entry.synonyms, self.entry.en))

    def glossed(self, *words: str) -> Text:
        glossary = names(self.pack).glossary
        return join(Text(word, glossary.get(word, word)) for word in words)

    def translated(self, signs: Iterable[str]) -> list[Text]:
        return [self.english.complaint(sign) for sign in signs]

    def listed(self, signs: Iterable[str]) -> Text:
        return join(self.translated(signs))
