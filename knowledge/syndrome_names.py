"""Finds a syndrome by an English name, whatever its word order and school of translation."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.schema.entry import Table
from knowledge.schema.reading import Words

_FILE = "reading/english/syndromes.yaml"
_WORD = re.compile("[a-z]+")
_LONGEST_NAME = 12

Key = frozenset[str]


class NamingRules(Table):
    silent: Words
    #: Each word, and the others that translators use for it.
    same: dict[str, Words]
    #: Names that share too few words with the pack's.
    aliases: dict[str, Words]


@dataclass(frozen=True)
class SyndromeNames:
    #: The word that each stands for; empty for one that does not count.
    _words: Mapping[str, str]
    _names: dict[Key, str]

    def key(self, wording: str) -> Key:
        return frozenset(self._words.get(word, word) for word in _WORD.findall(wording)) - {""}

    def find(self, folded: str) -> str | None:
        return self._names.get(self.key(folded)) if folded.isascii() else None

    def within(self, folded: str) -> dict[str, str]:
        """The longest names in a text, by the wording that it gives each."""
        words = [word for word in _WORD.finditer(folded) if self._words.get(word[0]) != ""]
        found, first = {}, 0
        while first < len(words):
            for last in reversed(range(first, min(first + _LONGEST_NAME, len(words)))):
                wording = folded[words[first].start() : words[last].end()]
                if name := self.find(wording):
                    found[wording], first = name, last
                    break
            first += 1
        return found


def syndrome_names(pack: Pack) -> SyndromeNames:
    return pack.compiled(_build)


def _build(pack: Pack) -> SyndromeNames:
    rules = pack.document(_FILE, NamingRules)
    same = {other: word for word, others in rules.same.items() for other in others}
    names: dict[Key, str] = {}
    index = SyndromeNames(same | dict.fromkeys(rules.silent, ""), names)
    claims = defaultdict(list)
    for entry in pack.syndromes.values():
        claims[index.key(entry.en.lower())].append(entry.name)
    # Where the order is all that tells two apart, as in exterior cold and interior heat, neither.
    names |= {key: claimed[0] for key, claimed in claims.items() if len(claimed) == 1}
    for name, wordings in rules.aliases.items():
        if name not in pack.syndromes:
            raise PackError(_FILE, f"{name} is no syndrome")
        names |= {index.key(wording): name for wording in wordings}
    return index
