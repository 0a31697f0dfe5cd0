"""A second look at the words that the scanner left over."""

import re
from collections.abc import Sequence
from itertools import product

from knowledge.normalise import Span
from knowledge.reader.tokens import BREAKS, Role, Token
from knowledge.reader.vocabulary import Vocabulary
from knowledge.schema.reading import Frame, Words

#: The most characters in a paraphrase, and on either side of a part in its frame.
_REACH = 10
#: How many tokens back the complaint may stand that spreads to a part.
_SPREAD = 12
_LEFT_OVER = (Role.UNKNOWN, Role.PART)
_BARRIERS = (*BREAKS, Role.IGNORED, Role.RETURN)
_ROUND_LONE = (*BREAKS, Role.FILLER, Role.CUE, Role.TERMINATOR)
_AMONG_PARTS = (Role.PART, Role.JOINER, Role.FILLER)

#: The first token that a sign replaces, the one after its last, and its findings.
_Found = tuple[int, int, Words]


def glean(tokens: list[Token], text: str, vocabulary: Vocabulary) -> list[Token]:
    """The tokens, with a sign in place of each paraphrase and each part in a known frame."""
    gleaner = _Gleaner(tokens, text, vocabulary)
    for index, token in enumerate(tokens):
        if token.role not in _LEFT_OVER or index < gleaner.taken or text[token.start].isascii():
            continue
        if found := gleaner.paraphrase(index) or gleaner.framed(index) or gleaner.lone(index):
            gleaner.replace(*found)
    return [*gleaner.kept, *tokens[gleaner.taken :]]


class _Gleaner:
    def __init__(self, tokens: Sequence[Token], text: str, vocabulary: Vocabulary) -> None:
        self.tokens = tokens
        self.text = text
        self.vocabulary = vocabulary
        #: What stands for the tokens before `taken`.
        self.kept: list[Token] = []
        self.taken = 0

    def replace(self, first: int, last: int, terms: Words) -> None:
        replaced = self.tokens[first:last]
        start, end = replaced[0].start, replaced[-1].end
        firm = self.vocabulary.lexicon.normal.issuperset(terms)
        self.kept += self.tokens[self.taken : first]
        self.kept.append(Token(Role.SIGN, start, end, terms, firm=firm))
        self.taken = last

    def paraphrase(self, index: int) -> _Found | None:
        """The longest run of tokens round `index` that has the gist of a finding."""
        paraphraser = self.vocabulary.paraphraser
        first, last = self._within_reach(index)
        ideas = {i: paraphraser.ideas(self._words(i)) for i in range(first, last)}
        # An adverb may be the note's own addition.
        bare = {i: "" if self._is_adverb(i) else ideas[i] for i in ideas}
        # A run that stops short of more left-over words has cut a phrase in two.
        ends = [i + 1 for i in range(index, last) if ideas[i] and not self._is_left_over(i + 1)]
        starts = [i for i in range(first, index + 1) if ideas[i]] if ideas.get(index) else []
        for start, end in sorted(product(starts, ends), key=lambda run: run[0] - run[1]):
            for each in (ideas, bare) if bare[start] and bare[end - 1] else (ideas,):
                words = "".join([each[i] for i in range(start, end)])
                if (terms := paraphraser.terms(words)) and self._loses_nothing(start, end, terms):
                    return start, end, terms
        if self._is_bare_clause(first, last):
            terms = paraphraser.terms_despite_insertion("".join(ideas.values()))
            return (first, last, terms) if terms else None
        return None

    def _is_bare_clause(self, first: int, last: int) -> bool:
        """Whether the tokens are a whole clause, and one that gave nothing."""
        beside = (*self.tokens[max(first - 1, 0) : first], *self.tokens[last : last + 1])
        return all(token.role in BREAKS for token in beside) and not any(
            token.terms for token in self.tokens[first:last]
        )

    def _is_adverb(self, index: int) -> bool:
        return self._words(index) in self.vocabulary.fillers

    def _is_left_over(self, index: int) -> bool:
        return (
            index < len(self.tokens)
            and self.tokens[index].role in _LEFT_OVER
            and self._words(index)[0].isalpha()
        )

    def _within_reach(self, index: int) -> tuple[int, int]:
        tokens, token = self.tokens, self.tokens[index]
        if token.end - token.start > _REACH:
            return index, index
        first, last = index, index + 1
        while first > self.taken and self._joins(first - 1, token.end - tokens[first - 1].start):
            first -= 1
        while last < len(tokens) and self._joins(last, tokens[last].end - token.start):
            last += 1
        return first, last

    def _joins(self, index: int, length: int) -> bool:
        token = self.tokens[index]
        # 不 may belong to a sign, but 未闻及 is always a denial.
        barred = token.role in _BARRIERS or (token.cue and token.end - token.start > 1)
        return length <= _REACH and not barred and self._words(index).isalpha()

    def _loses_nothing(self, first: int, last: int, terms: Words) -> bool:
        implied = {wide for term in terms for wide in self.vocabulary.lexicon.implied(term)}
        return all(implied.issuperset(token.terms) for token in self.tokens[first:last])

    def framed(self, index: int) -> _Found | None:
        """What the words round a run of parts say of them: 连及两胁、少腹."""
        if self.tokens[index].role is not Role.PART:
            return None
        composer, run = self.vocabulary.composer, self._run_of_parts(index)
        parts = [name for token in run for name in token.parts]
        for frame in self.vocabulary.gleaning.frames:
            span = self._fitted(frame, run[0].start, run[-1].end)
            if span and (quality := frame.quality or self._spreading(index)):
                terms = [term for part in parts for term in composer.nearly(part, quality)]
                first, last = self._covering(index, span)
                if terms and self._loses_nothing(first, last, tuple(terms)):
                    return first, last, self.vocabulary.lexicon.narrowest(terms)
        return None

    def _run_of_parts(self, index: int) -> Sequence[Token]:
        last = index
        for position, token in enumerate(self.tokens[index : index + _REACH], index):
            if token.role not in _AMONG_PARTS:
                break
            if token.role is Role.PART:
                last = position
        return self.tokens[index : last + 1]

    def _fitted(self, frame: Frame, start: int, end: int) -> Span | None:
        if frame.before:
            lead = re.compile(f"(?:{frame.before})$").search(self.text, start - _REACH, start)
            if not lead:
                return None
            start = lead.start()
        tail = re.compile(frame.after).match(self.text, end, end + _REACH)
        return (start, tail.end()) if tail else None

    def _covering(self, index: int, span: Span) -> tuple[int, int]:
        first, last = index, index + 1
        while first > self.taken and self.tokens[first - 1].end > span[0]:
            first -= 1
        while last < len(self.tokens) and self.tokens[last].start < span[1]:
            last += 1
        return first, last

    def _spreading(self, index: int) -> str | None:
        """The quality of the last complaint of this sentence, if it is one that can spread."""
        since = self.tokens[max(self.taken, index - _SPREAD) : index]
        for token in reversed([*self.kept[-_SPREAD:], *since][-_SPREAD:]):
            if token.role is Role.STOP:
                break
            if token.terms:
                implied = self.vocabulary.lexicon.implied(token.terms[0])
                spreading = self.vocabulary.gleaning.spreading
                return next((spreading[term] for term in spreading if term in implied), None)
        return None

    def lone(self, index: int) -> _Found | None:
        """One character that is a complaint when only adverbs stand with it: 总觉得累."""
        term = self.vocabulary.gleaning.lone.get(self._words(index))
        beside = (*self.tokens[max(index - 1, 0) : index], *self.tokens[index + 1 : index + 2])
        if term and all(token.role in _ROUND_LONE for token in beside):
            return index, index + 1, (term,)
        return None

    def _words(self, index: int) -> str:
        return self.text[self.tokens[index].start : self.tokens[index].end]
