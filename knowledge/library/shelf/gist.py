"""What a question is about, apart from how it is put."""

import re
from dataclasses import dataclass
from itertools import groupby, pairwise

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
    #: The aspects that are asked about, as typed and by family.
    aspects: frozenset[str]
    families: frozenset[str]
    #: The pack's names, and whatever ends like the name of a medicine.
    names: frozenset[str]

    @property
    def content(self) -> str:
        return " ".join(self.runs)


class GistReader:
    def __init__(self, pack: Pack) -> None:
        self._wording = wording = questions(pack)
        self._family = {word: name for name, words in wording.families.items() for word in words}

    def read(self, question: Question) -> Gist:
        tokens = question.tokens
        flags = [self._is_content(*pair) for pair in pairwise((*tokens, None))]
        groups = groupby(zip(flags, tokens, strict=True), key=lambda pair: pair[0])
        runs = [[token for _, token in group] for is_content, group in groups if is_content]
        # A name that is asked about twice is one subject.
        distinct = {_ENGLISH_GAP.sub("", " ".join(map(_written, run))): run for run in runs}
        texts, runs = tuple(distinct), list(distinct.values())
        cues = [token for flag, token in zip(flags, tokens, strict=True) if not flag]
        aspects = frozenset(aspect for token in cues for aspect in token["aspect"])
        kinds = {kind for token in cues for kind in token["kind"]}
        content = [token for run in runs for token in run]
        named = {
            _written(token) for token in content if token.subjects and not token.text.isascii()
        }
        return Gist(
            runs=texts,
            subject="".join(t.subjects[0].name if t.subjects else t.text for t in content),
            aspects=aspects,
            families=frozenset(self._family.get(asked, asked) for asked in aspects or kinds),
            names=frozenset({*named, *self._wording.medicine.findall(" ".join(texts))}),
        )

    def _is_content(self, token: Token | None, following: Token | None) -> bool:
        assert token is not None
        if not token.is_cue or "unstored" in token["aspect"]:
            return True
        is_loose = len(token.text) == 1 and token.text not in self._wording.particles
        before_unknown = following is not None and not following.meanings
        return is_loose and before_unknown and not token.text.isascii()


def _written(token: Token) -> str:
    return token.corrected or token.text
