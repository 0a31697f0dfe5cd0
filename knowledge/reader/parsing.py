"""A note taken apart, from which findings and facts are both drawn."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from knowledge.loader import Pack
from knowledge.normalise import Normalised, Span, normalise
from knowledge.reader.numbers import Numbers
from knowledge.reader.scanner import scan
from knowledge.reader.scope import apply_cues, deny_pairs
from knowledge.reader.sections import Outline, headings, outline
from knowledge.reader.tidying import tidy
from knowledge.reader.tokens import BREAKS, Role, Token
from knowledge.reader.vocabulary import vocabulary
from knowledge.schema.facts import FactRules, Measure
from knowledge.schema.reading import Shorthand, Status


@dataclass(frozen=True)
class Parsed:
    note: Normalised
    outline: Outline
    tokens: Sequence[Token]

    @cached_property
    def _starts(self) -> list[int]:
        return [token.start for token in self.tokens]

    @cached_property
    def _breaks(self) -> list[int]:
        inner = [token.start for token in self.tokens if token.role in BREAKS]
        return [-1, *inner, len(self.note.text)]

    def clause(self, position: int) -> Span:
        index = min(bisect_right(self._breaks, position), len(self._breaks) - 1)
        return self._breaks[index - 1] + 1, self._breaks[index]

    def clauses(self) -> Iterator[Span]:
        pairs = zip(self._breaks, self._breaks[1:], strict=False)
        return ((before + 1, after) for before, after in pairs if after > before + 1)

    def within(self, span: Span) -> Sequence[Token]:
        """The tokens that start in the span."""
        return self.tokens[bisect_left(self._starts, span[0]) : bisect_left(self._starts, span[1])]

    def statuses(self, spans: Sequence[Span], over_commas: bool) -> list[Status]:
        """The status that the cues give each span. The spans are in order and apart."""
        if not spans:
            return []
        probes = [Token(Role.SIGN, start, end) for start, end in spans]
        others = (
            Token(Role.STOP, token.start, token.end)
            if token.role is Role.COMMA and not over_commas
            else token
            for token in self._outside(spans)
        )
        apply_cues(sorted([*probes, *others], key=lambda token: token.start))
        return [probe.status or "present" for probe in probes]

    def _outside(self, spans: Sequence[Span]) -> Iterator[Token]:
        ends = [end for _, end in spans]
        for token in self.tokens:
            index = bisect_right(ends, token.start)
            if index == len(spans) or token.end <= spans[index][0]:
                # A sign is made anew, so that the cues leave its own status alone.
                sign = token.role is Role.SIGN
                yield Token(Role.SIGN, token.start, token.end, firm=token.firm) if sign else token
            elif token.start < spans[index][0]:
                yield Token(Role.UNKNOWN, token.start, spans[index][0])
            elif token.end > spans[index][1]:
                yield Token(Role.UNKNOWN, spans[index][1], token.end)


class Parser:
    def __init__(self, pack: Pack) -> None:
        self.vocabulary = vocabulary(pack)
        self.numbers = Numbers(pack.document("reading/facts.yaml", FactRules).numerals)
        self._headings = pack.compiled(headings)
        self._measures = pack.document("reading/measures.yaml", list[Measure])
        self._shorthand = pack.document("reading/shorthand.yaml", list[Shorthand])

    def parse(self, text: str) -> Parsed:
        note = tidy(normalise(text), self.vocabulary, self._shorthand)
        sections = outline(note.text, self._headings)
        return Parsed(note, sections, self.tokens(sections.body))

    def tokens(self, folded: str) -> list[Token]:
        tokens = scan(folded, self.vocabulary, self.numbers.measured(folded, self._measures))
        apply_cues(tokens)
        deny_pairs(tokens, folded, self.vocabulary.pairs)
        return tokens
