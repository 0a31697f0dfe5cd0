"""Gives the findings for a part and a quality, so that unseen wording is read.

The pairs are learnt from the lexicon: since 大便干 is there, and 偏 is a filler, 大便偏干 is read.
"""

from collections.abc import Iterator, Mapping, Sequence

from knowledge.normalise import fold
from knowledge.reader.lexicon import Lexicon
from knowledge.schema.reading import Composition, Part, Words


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
        #: For a sign's wording: the part that it is said of, and that part's length if it leads.
        self.subjects: dict[str, tuple[Words, int]] = {}
        self._lexicon = lexicon
        self._canonical = {
            fold(word): fold(quality.name)
            for quality in grammar.qualities
            for word in (quality.name, *quality.words)
        }
        self._means = {quality.name: quality.means for quality in grammar.qualities}
        self._alone = {
            name: signs[name]
            for name in self._means
            if name in signs and name not in grammar.general
        }
        #: Findings that are a quality with no part, such as 刺痛.
        self.general_terms = frozenset(term for terms in self._alone.values() for term in terms)
        self._sites = {
            part.name: {fold(word): site for site, words in part.sites.items() for word in words}
            for part in parts
        }
        self._stated = {
            (part.name, fold(word)): terms
            for part in parts
            for meant, words in part.signs.items()
            if (terms := tuple(t for sign in meant.split() for t in signs.get(fold(sign), ())))
            for word in words
        }
        self._learnt: dict[tuple[str, str], Words] = {}
        self._learn(signs, frozenset(map(fold, grammar.fillers)))
        self.openers = {fold(word): part.name for part in parts for word in part.openers}
        #: Qualities that may come before their part.
        self.leading = {q for part, q in (*self._stated, *self._learnt) if self.parts[part].follows}
        self.leading |= {word for word, name in self._canonical.items() if name in self.leading}

    def quality_words(self) -> set[str]:
        return {*self._canonical, *(quality for _, quality in (*self._stated, *self._learnt))}

    def site_words(self) -> set[str]:
        return {*self.openers, *(word for sites in self._sites.values() for word in sites)}

    def is_listed(self, word: str) -> bool:
        """Whether the grammar, and not just the lexicon, knows the word for a quality."""
        return word in self._canonical

    def site(self, part: str, word: str) -> str | None:
        return self._sites[part].get(word)

    def own(self, part: str, word: str) -> Words:
        """The findings for exactly this part and this quality."""
        quality = self._canonical.get(word, word)
        stated = self._stated.get((part, word))
        if stated or self.parts[part].closed:
            return stated or self._learnt.get((part, word), ())
        return (
            self._learnt.get((part, word))
            or self._stated.get((part, quality))
            or self._learnt.get((part, quality), ())
        )

    def compose(self, part: str, word: str) -> Words:
        """The findings nearest to `word` said of `part`; empty if it cannot be said of it."""
        if terms := self.own(part, word):
            return terms
        entry = self.parts[part]
        if entry.closed:
            return self._nearest(entry, word)
        if entry.occasion:
            return ()
        if entry.both:
            return self._lexicon.narrowest(t for one in entry.both for t in self.compose(one, word))
        quality = self._canonical.get(word, word)
        found = [t for q in (word, *self._means.get(quality, ())) for t in self._nearest(entry, q)]
        return self._lexicon.narrowest([*found, *self._alone.get(quality, ())]) if found else ()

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
        for wording, terms in signs.items():
            for part, rest, stem in self._splits(wording):
                self.subjects[wording] = ((part,), stem)
                core = self._core(rest.strip(), fillers)
                if core and core not in fillers and core not in self.part_words:
                    self._learnt.setdefault((part, core), terms)
                break
        for (part, word), terms in list(self._learnt.items()):
            if word in self._canonical and not self.parts[part].closed:
                self._learnt.setdefault((part, self._canonical[word]), terms)

    def _splits(self, wording: str) -> Iterator[tuple[str, str, int]]:
        """The part that begins the wording, or else ends it, with the rest. Longest first."""
        english = wording.isascii()
        for size in range(len(wording) - 1, 0, -1):
            if wording[:size] in self.part_words and (not english or wording[size] == " "):
                yield self.part_words[wording[:size]][0], wording[size:], size
        for start in range(1, len(wording)):
            if wording[start:] in self.part_words and (not english or wording[start - 1] == " "):
                part, rest = self.part_words[wording[start:]][0], wording[:start]
                if self.parts[part].follows and (english or rest in self._canonical):
                    yield part, rest, 0
                elif self.parts[part].follows:
                    yield part, "", 0

    def _core(self, rest: str, fillers: frozenset[str]) -> str:
        """A quality less an attribute or adverb before it: 色黄 and 发黄 are 黄."""
        if rest not in self._canonical:
            for size in range(1, len(rest)):
                if rest[:size] in fillers and rest[size:] in self._canonical:
                    return rest[size:]
        return rest
