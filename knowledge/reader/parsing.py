"""A note taken apart, from which findings and facts are both drawn."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from knowledge.loader import Pack
from knowledge.normalise import Normalised, Span, normalise
from knowledge.reader.english.grammar import grammar
from knowledge.reader.english.rereading import has_english, reread
from knowledge.reader.gleaning import glean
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
        return self._marks(BREAKS)

    @cached_property
    def _stops(self) -> list[int]:
        return self._marks((Role.STOP,))

    def _marks(self, roles: tuple[Role, ...]) -> list[int]:
        inner = [token.start for token in self.tokens if token.role in roles]
        return [-1, *inner, len(self.note.text)]

    def clause(self, position: int) -> Span:
        return _around(self._breaks, position)

    def sentence(self, position: int) -> Span:
        return _around(self._stops, position)

    def clauses(self) -> Iterator[Span]:
        pairs = zip(self._breaks, self._breaks[1:], strict=False)
        return ((before + 1, after) for before, after in pairs if after > before + 1)

    def within(self, span: Span) -> Sequence[Token]:
        """The tokens that start in the span."""
        return self.tokens[bisect_left(self._starts, span[0]) : bisect_left(self._starts, span[1])]

    def statuses(self, spans: Sequence[Span], over_commas: bool) -> list[Status]:
        """The status that the cues give each span. The spans are in order and apart."""
        probes = [Token(Role.SIGN, start, end) for start, end in spans]
        # No cue reaches over a full stop, so the other sentences need no look.
        for sentence, group in groupby(probes, lambda probe: self.sentence(probe.start)):
            tokens = self.within(sentence)
            if any(token.cue for token in tokens):
                inside = list(group)
                others = _outside(tokens, inside, over_commas)
                apply_cues(sorted([*inside, *others], key=attrgetter("start")))
        return [probe.status or "present" for probe in probes]


def _around(marks: Sequence[int], position: int) -> Span:
    index = min(bisect_right(marks, position), len(marks) - 1)
    return marks[index - 1] + 1, marks[index]


def _outside(
    tokens: Sequence[Token], probes: Sequence[Token], over_commas: bool
) -> Iterator[Token]:
    """What the probes leave of the tokens."""
    ends = [probe.end for probe in probes]
    for token in tokens:
        index = bisect_right(ends, token.start)
        if index < len(probes) and token.end > probes[index].start:
            if token.start < probes[index].start:
                yield Token(Role.UNKNOWN, token.start, probes[index].start)
            elif token.end > ends[index]:
                yield Token(Role.UNKNOWN, ends[index], token.end)
        elif token.role is Role.SIGN:
            # Made anew, so that the cues leave its own status alone.
            yield Token(Role.SIGN, token.start, token.end, firm=token.firm)
        elif token.role is Role.COMMA and not over_commas:
            yield Token(Role.STOP, token.start, token.end)
        else:
            yield token


class Parser:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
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
        if has_english(folded):
            tokens = reread(folded, tokens, grammar(self._pack), self.vocabulary)
        tokens = glean(tokens, folded, self.vocabulary)
        apply_cues(tokens)
        deny_pairs(tokens, folded, self.vocabulary.pairs)
        return tokens
