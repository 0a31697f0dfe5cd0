"""Knows a finding's wording under other characters, or in another order: 谷食不思 for 不思纳谷."""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby

from knowledge.reader.lexicon import Lexicon
from knowledge.schema.reading import Paraphrase, Words

#: Two ideas must keep their order: 体重 is no 身重, nor 疮口 a 口疮. A negator is not counted.
_PAIR = 2
_LONGEST_INSERTION = 2


class Paraphraser:
    """Writes each idea of a text as one character, and looks up what they make together."""

    def __init__(self, rules: Paraphrase, signs: Mapping[str, Words], lexicon: Lexicon) -> None:
        groups = [line.split() for line in (rules.negators, *rules.alike)]
        self._negator = groups[0][0]
        self._deniers = frozenset((self._negator, *rules.deniers.split()))
        self._contrasts = rules.contrasts
        self._ideas = {word: group[0] for group in groups for word in group}
        light = frozenset(rules.light.split())
        self._ideas |= dict.fromkeys(light, "")
        longer = sorted((word for word in self._ideas if len(word) > 1), key=len, reverse=True)
        self._pieces = re.compile("|".join((*longer, ".")))
        claims = defaultdict(set)
        for wording, terms in signs.items():
            gist = "" if wording.isascii() else self._gist(self.ideas(wording))
            # Beside only two ideas a light word is not light: 针刺 is no 如针刺.
            whole = len(gist) > _PAIR or light.isdisjoint(wording)
            if gist and whole and wording not in rules.literal:
                claims[gist].add(terms)
        self._meant = {
            gist: terms
            for gist, rivals in claims.items()
            if lexicon.normal.isdisjoint(terms := _shared(rivals, lexicon))
        }
        self._holders: dict[str, int] = {}
        for bit, gist in enumerate(self._meant):
            for idea in gist:
                self._holders[idea] = self._holders.get(idea, 0) | 1 << bit

    def holders(self, ideas: str, among: int = -1) -> int:
        """A bit for each gist that holds all the ideas. Most text is ruled out by this at once."""
        for idea in ideas:
            among &= self._holders.get(idea, 0)
        return among

    def ideas(self, text: str) -> str:
        return "".join([self._ideas.get(piece, piece) for piece in self._pieces.findall(text)])

    def terms(self, ideas: str) -> Words:
        return self._meant.get(self._gist(ideas), ())

    def terms_despite_insertion(self, ideas: str) -> Words:
        """What the ideas make once one or two in the middle are left out: 子宫二度下垂."""
        if not self.holders(ideas[:1] + ideas[-1:]):
            return ()
        rivals = {
            self.terms(ideas[:start] + ideas[start + size :])
            for size in range(1, min(_LONGEST_INSERTION, len(ideas) - _PAIR - 1) + 1)
            for start in range(1, len(ideas) - size)
            if self.holders(ideas[:start] + ideas[start + size :])
            and self._deniers.isdisjoint(ideas[start : start + size])
        } - {()}
        return next(iter(rivals)) if len(rivals) == 1 else ()

    def _gist(self, ideas: str) -> str:
        """Empty where too little is said. An idea said twice over, as in 疼痛, counts once."""
        gist = "".join([idea for idea, _ in groupby(ideas)])
        size = len(gist) - gist.count(self._negator)
        if size < _PAIR or gist.endswith(self._negator):
            return ""
        ordered = len(gist) == _PAIR or any(a in gist and b in gist for a, b in self._contrasts)
        return gist if ordered else "".join(sorted(gist))


def _shared(rivals: set[Words], lexicon: Lexicon) -> Words:
    """What holds whichever wording was meant: 怕冷 for 恶寒 and 畏寒."""
    if len(rivals) == 1:
        return next(iter(rivals))
    meanings = ({wide for term in terms for wide in lexicon.implied(term)} for terms in rivals)
    return lexicon.narrowest(sorted(set.intersection(*meanings)))
