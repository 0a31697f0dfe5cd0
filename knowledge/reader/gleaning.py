"""A second look at the words that the scanner left over."""

import re
from collections.abc import Iterator, Sequence
from itertools import product, takewhile

from knowledge.normalise import Span
from knowledge.reader.tokens import BREAKS, Role, Token
from knowledge.reader.vocabulary import Vocabulary
from knowledge.schema.reading import Frame, Words

#: How far from a left-over word, in tokens or characters, the rest of a sign is looked for.
_REACH = 10
#: How many tokens back the complaint may stand that spreads to a part.
_SPREAD = 12
_LEFT_OVER = (Role.UNKNOWN, Role.PART)
_BARRIERS = (*BREAKS, Role.IGNORED, Role.RETURN)
_ROUND_LONE = (*BREAKS, Role.FILLER, Role.CUE, Role.TERMINATOR)
_ENDS_A_BARE_RUN = (*BREAKS, Role.SIGN)
_AMONG_PARTS = (Role.PART, Role.JOINER, Role.FILLER)

#: The first token that a sign replaces, the one after its last, and its findings.
_Found = tuple[int, int, Words]


def glean(tokens: list[Token], text: str, vocabulary: Vocabulary) -> list[Token]:
    """The tokens, with a sign in place of each paraphrase and each part in a known frame."""
    gleaner = _Gleaner(tokens, text, vocabulary)
    for index, token in enumerate(tokens):
        if token.role not in _LEFT_OVER or index < gleaner.taken or text[token.start].isascii():
            continue
        if found := (
            gleaner.paraphrase(index)
            or gleaner.with_insertion(index)
            or gleaner.framed(index)
            or gleaner.lone(index)
        ):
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
        own = paraphraser.ideas(self._words(index))
        if not (own and (holders := paraphraser.holders(own))):
            return None
        before = dict(self._fitting(range(index - 1, self.taken - 1, -1)[:_REACH], holders))
        after = dict(self._fitting(range(index + 1, len(self.tokens))[:_REACH], holders))
        ideas = {**before, index: own, **after}
        # An adverb may be the note's own addition.
        bare = {i: "" if self._is_adverb(i) else ideas[i] for i in ideas}
        starts = [i for i in (*before, index) if ideas[i]]
        # A run that stops short of more left-over words has cut a phrase in two.
        ends = [i + 1 for i in (index, *after) if ideas[i] and not self._is_left_over(i + 1)]
        for start, end in sorted(product(starts, ends), key=lambda run: run[0] - run[1]):
            for each in (ideas, bare) if bare[start] and bare[end - 1] else (ideas,):
                words = "".join([each[i] for i in range(start, end)])
                terms = paraphraser.terms(words) if paraphraser.holders(words) else ()
                if terms and self._loses_nothing(start, end, terms):
                    return start, end, terms
        return None

    def _fitting(self, outwards: range, holders: int) -> Iterator[tuple[int, str]]:
        """Each token with its ideas, for as long as some gist could hold them all."""
        paraphraser = self.vocabulary.paraphraser
        for index in takewhile(self._joins, outwards):
            ideas = paraphraser.ideas(self._words(index))
            if not (self._is_adverb(index) or (holders := paraphraser.holders(ideas, holders))):
                return
            yield index, ideas

    def with_insertion(self, index: int) -> _Found | None:
        """A whole short clause that is a finding but for a word in its middle."""
        tokens, first, last = self.tokens, index, index + 1
        while first > self.taken and tokens[first - 1].role not in _ENDS_A_BARE_RUN:
            first -= 1
            if tokens[first].role in _LEFT_OVER or index - first > _REACH:
                return None
        while last < min(len(tokens), index + _REACH) and tokens[last].role not in _ENDS_A_BARE_RUN:
            last += 1
        clause = self.text[tokens[first].start : tokens[last - 1].end]
        beside = (*tokens[max(first - 1, 0) : first], *tokens[last : last + 1])
        if len(clause) > _REACH or any(token.role not in BREAKS for token in beside):
            return None
        paraphraser = self.vocabulary.paraphraser
        terms = paraphraser.terms_despite_insertion(paraphraser.ideas(clause))
        return (first, last, terms) if terms and all(map(self._joins, range(first, last))) else None

    def _is_adverb(self, index: int) -> bool:
        return self._words(index) in self.vocabulary.fillers

    def _is_left_over(self, index: int) -> bool:
        return (
            index < len(self.tokens)
            and self.tokens[index].role in _LEFT_OVER
            and self._words(index)[0].isalpha()
        )

    def _joins(self, index: int) -> bool:
        token = self.tokens[index]
        # 不 may belong to a sign, but 未闻及 is always a denial.
        barred = token.role in _BARRIERS or (token.cue and token.end - token.start > 1)
        return not barred and self._words(index).isalpha()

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
