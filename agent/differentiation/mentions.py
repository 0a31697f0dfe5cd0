"""What a record names besides its findings: a Western diagnosis, an organ, a site, an exposure."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.schema.element import Hints

_CLAUSE_END = re.compile(r"[,.;:!?。\n]")


@dataclass(frozen=True, slots=True)
class Mentions:
    #: By element, how many different words hint at it.
    hints: Mapping[str, int]
    #: The characters of all that the record affirms.
    characters: frozenset[str]

    def hint(self, element: str) -> float:
        """From 0 to 1, each further word adding less."""
        return 1 - 0.5 ** self.hints.get(element, 0)

    def echo(self, phrase: str) -> float:
        """The share of a phrase's characters that the record itself uses."""
        return sum(character in self.characters for character in phrase) / (len(phrase) or 1)


@dataclass(frozen=True)
class MentionReader:
    #: By word, the elements that it hints at.
    elements: Mapping[str, list[str]]
    disowning: re.Pattern[str]

    def read(self, record: str) -> Mentions:
        clauses = _CLAUSE_END.split(fold(record))
        text = ",".join(clause for clause in clauses if not self.disowning.search(clause))
        hints = Counter(
            name for word, names in self.elements.items() if word in text for name in names
        )
        return Mentions(hints, frozenset(text))


def build_mention_reader(pack: Pack) -> MentionReader:
    table = pack.document("wording/mentions.yaml", Hints)
    elements = defaultdict(list)
    for element, words in table.hints.items():
        for word in words:
            elements[fold(word)].append(element)
    return MentionReader(dict(elements), re.compile("|".join(table.disowning)))
