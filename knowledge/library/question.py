"""A question as words with their meanings."""

from dataclasses import dataclass, field
from functools import cached_property

from knowledge.library.tables import TABLES, Subject
from knowledge.library.vocabulary import Meanings
from knowledge.messages import Language

#: Longer text is no question about the pack, and is looked for only word for word.
MAX_QUESTION_CHARACTERS = 200


@dataclass(frozen=True)
class Token:
    text: str
    #: Empty for a unit that is not understood.
    meanings: Meanings = field(default_factory=dict)
    #: The name that a slip was taken for.
    corrected: str | None = None

    def __getitem__(self, role: str) -> tuple[str, ...]:
        return self.meanings.get(role, ())

    @cached_property
    def subjects(self) -> list[Subject]:
        return [Subject(kind, name) for kind in TABLES for name in self.meanings.get(kind, ())]

    @property
    def written(self) -> str:
        return self.corrected or self.text

    @property
    def standard(self) -> str:
        """The pack's own name for it, if it has one."""
        return self.subjects[0].name if self.subjects else self.text

    @cached_property
    def is_cue(self) -> bool:
        """Whether it shapes the question, and names nothing."""
        return bool(self["aspect"] or self["kind"] or self["filler"])


@dataclass(frozen=True)
class Question:
    text: str
    tokens: tuple[Token, ...]

    def values(self, role: str) -> list[str]:
        return list(dict.fromkeys(value for token in self.tokens for value in token[role]))

    @property
    def named(self) -> list[Token]:
        """The words that are neither cues nor numbers."""
        return [token for token in self.tokens if not token.is_cue and not token["number"]]

    @property
    def is_understood(self) -> bool:
        return all(token.meanings for token in self.tokens)

    @property
    def slips(self) -> dict[str, str]:
        return {token.text: token.corrected for token in self.tokens if token.corrected}

    @property
    def language(self) -> Language:
        cues = [token for token in self.tokens if token.is_cue]
        chinese = any(not token.text.isascii() or token["pinyin"] for token in cues)
        words = [token for token in self.tokens if token.text.isascii() and not token["number"]]
        return "en" if not chinese and 2 * len(words) >= len(self.tokens) > 1 else "zh"
