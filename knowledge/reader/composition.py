"""Gives the findings for a part and a quality, so that unseen wording is read.

The pairs are learnt from the lexicon: since 大便干 is there, and 偏 is a filler, 大便偏干 is read.
"""

from collections.abc import Iterator, Mapping, Sequence

from knowledge.normalise import fold
from knowledge.reader.lexicon import Lexicon
from knowledge.schema.reading import Composition, Part, Words


def spelt_out(meant: str, signs: Mapping[str, Words]) -> Words:
    """The findings for wordings that the grammar writes with spaces between them."""
    return tuple(term for wording in meant.split() for term in signs.get(fold(wording), ()))


class Composer:
    def __init__(
        self,
        parts: Sequence[Part],
        grammar: Composition,
        signs: Mapping[str, Words],
        lexicon: Lexicon,
    ) -> None:
        self.parts = {part.name: part for part in parts}
        named = {fold(word): part for part in parts for word in (part.name, *part.words)}
        self.part_words = {word: (p.name,) for word, p in named.items() if not p.occasion}
        self.occasions = {word: part.name for word, part in named.items() if part.occasion}
        self.openers = {fold(word): part.name for part in parts for word in part.openers}
        self._sites = {
            part.name: {fold(word): site for site, words in part.sites.items() for word in words}
            for part in parts
        }
        self._lexicon = lexicon
        self._canonical = {
            fold(word): quality.name
            for quality in grammar.qualities
            for word in (quality.name, *quality.words)
        }
        self._means = {quality.name: quality.means for quality in grammar.qualities}
        self._alone = {q: signs[q] for q in self._means if q in signs and q not in grammar.general}
        #: Findings that are a quality with no part, such as 刺痛.
        self.general_terms = frozenset(term for terms in self._alone.values() for term in terms)
        self._stated = {
            (part.name, fold(word)): spelt_out(meant, signs)
            for part in parts
            for meant, words in part.signs.items()
            for word in words
        }
        self.listed = {*self._canonical, *(quality for _, quality in self._stated)}
        #: For a sign's wording: the part that it is said of, and that part's length if it leads.
        self.subjects: dict[str, tuple[Words, int]] = {}
        self._learnt: dict[tuple[str, str], Words] = {}
        self._learn(signs, frozenset(map(fold, grammar.fillers)))
        self._anywhere = {q.name: q.anywhere for q in grammar.qualities if q.anywhere}
        failure = grammar.failure
        self._failure = failure.quality
        self._failures = {no + virtue for no in failure.negators for virtue in failure.virtues}
        self._bodily = {
            part.name
            for part in parts
            if not (part.follows or part.occasion) and self.compose(part.name, grammar.bodily)
        }

    def quality_words(self) -> set[str]:
        return {*self.listed, *self._failures, *(quality for _, quality in self._learnt)}

    def site_words(self) -> set[str]:
        return {*self.openers, *(word for sites in self._sites.values() for word in sites)}

    def site(self, part: str, word: str) -> str | None:
        return self._sites[part].get(word)

    def own(self, part: str, word: str) -> Words:
        """The findings for exactly this part and this quality."""
        exact = self._stated.get((part, word)) or self._learnt.get((part, word), ())
        if exact or self.parts[part].closed:
            return exact
        quality = self._canonical.get(word, word)
        return self._stated.get((part, quality)) or self._learnt.get((part, quality), ())

    def compose(self, part: str, word: str) -> Words:
        """The findings nearest to `word` said of `part`; empty if it cannot be said of it."""
        if terms := self.own(part, word):
            return terms
        entry = self.parts[part]
        if entry.closed:
            return self._nearest(entry, word)
        if entry.both:
            return self._lexicon.narrowest(t for one in entry.both for t in self.compose(one, word))
        quality = self._canonical.get(word, word)
        found = list(self._nearest(entry, word))
        for plain in self._means.get(quality, ()):
            # 痛 after 食 is 食后加重 to the lexicon, which is no stand-in for a kind of pain.
            needed = self._alone.get(plain, ())
            implied = self._lexicon.implied
            found += [term for term in self._nearest(entry, plain) if implied(term) >= set(needed)]
        return self._lexicon.narrowest([*found, *self._alone.get(quality, ())]) if found else ()

    def nearly(self, part: str, word: str) -> Words:
        """As `compose` or, for a pair that the lexicon lacks, the vaguest finding that is true."""
        if terms := self.compose(part, word) or self.anywhere(part, word):
            return terms
        return self.nearly(part, self._failure) if word in self._failures else ()

    def anywhere(self, part: str, word: str) -> Words:
        """The finding that names the quality alone, for a pair that the lexicon lacks."""
        term = self._anywhere.get(self._canonical.get(word, word))
        return (term,) if term and part in self._bodily else ()

    def at_site(self, part: str, site: str, terms: Words) -> Words:
        rules = [rule for rule in self.parts[part].located if rule.site in site]
        return tuple(
            named
            for term in terms
            for named in [rule.means for rule in rules if term in rule.signs] or [term]
        )

    def _nearest(self, part: Part, word: str) -> Words:
        return next(filter(None, (self.own(name, word) for name in (part.name, *part.within))), ())

    def _learn(self, signs: Mapping[str, Words], fillers: frozenset[str]) -> None:
        heads = {stem: (part.name,) for part in self.parts.values() for stem in part.stems}
        heads |= self.part_words
        # 咳时加重 must not teach that 加重 after a cough always means it.
        changes = {q for part, q in self._stated if self.parts[part].occasion} - signs.keys()
        for wording, terms in signs.items():
            if not (split := next(self._splits(wording, heads), None)):
                continue
            part, rest, stem = split
            self.subjects[wording] = ((part,), stem)
            if rest[:1] in self._sites[part]:
                continue
            core = self._core(rest.strip(), fillers)
            plain = core and core not in fillers and core not in heads
            if plain and self._canonical.get(core) not in changes - self._alone.keys():
                self._learnt.setdefault((part, core), terms)
        for (part, word), terms in list(self._learnt.items()):
            if word in self._canonical and not self.parts[part].closed:
                self._learnt.setdefault((part, self._canonical[word]), terms)

    def _splits(self, wording: str, heads: Mapping[str, Words]) -> Iterator[tuple[str, str, int]]:
        """The part that begins the wording, or else ends it, with the rest. Longest first."""
        english = wording.isascii()
        for size in range(len(wording) - 1, 0, -1):
            if wording[:size] in heads and (not english or wording[size] == " "):
                yield heads[wording[:size]][0], wording[size:], size
        for start in range(1, len(wording)):
            if wording[start:] in heads and (not english or wording[start - 1] == " "):
                part, rest = heads[wording[start:]][0], wording[:start]
                if self.parts[part].follows:
                    yield part, rest if english or rest in self._canonical else "", 0

    def _core(self, rest: str, fillers: frozenset[str]) -> str:
        """A quality less an attribute or adverb before it: 色黄 and 偏黄 are 黄."""
        if rest not in self._canonical:
            for size in range(1, len(rest)):
                if rest[:size] in fillers and rest[size:] in self._canonical:
                    return rest[size:]
        return rest
