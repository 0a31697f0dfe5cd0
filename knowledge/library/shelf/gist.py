"""What a question is about, apart from how it is put."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from knowledge.library.question import Question, Token
from knowledge.library.tables import questions
from knowledge.library.text import HAN
from knowledge.loader import Pack

_ENGLISH_GAP = re.compile(rf"(?<=[{HAN}]) | (?=[{HAN}])")


@dataclass(frozen=True)
class Gist:
    #: The stretches of content between the cue words, as typed.
    runs: tuple[str, ...]
    #: The same, with each name of the pack in its standard form: 元胡 is 延胡索.
    subject: str
    aspects: frozenset[str]
    #: All its words but the fillers.
    words: str
    #: The pack's names, and whatever ends like the name of a medicine.
    names: frozenset[str]

    @property
    def content(self) -> str:
        return " ".join(self.runs)


class GistReader:
    def __init__(self, pack: Pack) -> None:
        self._wording = questions(pack)

    def read(self, question: Question) -> Gist:
        tokens = question.tokens
        flags = [self._is_content(*pair) for pair in zip_longest(tokens, tokens[1:])]
        groups = groupby(zip(flags, tokens, strict=True), key=lambda pair: pair[0])
        runs = [[token for _, token in group] for is_content, group in groups if is_content]
        # A name that is asked about twice is one subject.
        distinct = {_ENGLISH_GAP.sub("", " ".join(t.written for t in run)): run for run in runs}
        content = [token for run in distinct.values() for token in run]
        named = {token.written for token in content if token.subjects and not token.text.isascii()}
        return Gist(
            runs=tuple(distinct),
            subject="".join(token.standard for token in content),
            aspects=self.aspects([t for flag, t in zip(flags, tokens, strict=True) if not flag]),
            words=" ".join(token.text for token in tokens if not token["filler"]),
            names=frozenset({*named, *self._wording.medicine.findall(" ".join(distinct))}),
        )

    def aspects(self, tokens: Sequence[Token]) -> frozenset[str]:
        """What is asked. A vague word counts only when alone, and so does a kind: 里有什么药."""
        found = {
            token.written if aspect == "unstored" else aspect
            for token in tokens
            for aspect in token["aspect"]
        }
        kinds = {kind for token in tokens for kind in token["kind"]}
        return frozenset(found.difference(self._wording.vague) or found or kinds)

    def serving(self, aspect: str) -> tuple[str, ...]:
        """The stored aspects that answer this one, the best first."""
        return (aspect, *self._wording.served_by.get(aspect, ()))

    def covers(self, stored: frozenset[str], asked: Iterable[str]) -> bool:
        return not any(stored.isdisjoint(self.serving(aspect)) for aspect in asked)

    def may_start_a_name(self, token: Token) -> bool:
        """As 开 does in 开胸顺气丸, and 小儿 in 小儿止咳糖浆."""
        is_loose = len(token.text) == 1 and token.text not in self._wording.particles
        return (is_loose and not token.text.isascii()) or token.text in self._wording.name_starts

    def _is_content(self, token: Token, following: Token | None) -> bool:
        if not token.is_cue:
            return True
        return following is not None and not following.meanings and self.may_start_a_name(token)
