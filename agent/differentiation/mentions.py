"""What a record names besides its findings: a Western diagnosis, an organ, a site, an exposure."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.normalise import fold
from knowledge.reader.matching import Matcher
from knowledge.schema.element import Hints, Mention

_CLAUSE_END = re.compile(r"[,.;:!?。\n]")
_USUAL, _OFTEN = 1.0, 0.5


@dataclass(frozen=True, slots=True)
class Mentions:
    #: The folded record, less the clauses that deny or disown.
    affirmed: str
    #: By name, all that it mentions.
    named: Mapping[str, Text]
    #: By element, what hints at it and how strongly.
    hints: Mapping[str, Mapping[Text, float]]
    #: The characters of all that the record affirms, each with how telling it is.
    characters: Mapping[str, float]

    def hint(self, element: str) -> float:
        """From 0 to 1, each further mention adding less."""
        return 1 - math.pow(0.5, sum(self.hints.get(element, {}).values()))

    def echo(self, phrase: str) -> dict[str, float]:
        """The characters of a phrase that the record itself uses."""
        return {each: self.characters[each] for each in phrase if each in self.characters}


@dataclass(frozen=True)
class MentionReader:
    mentions: Matcher[Mention]
    disowning: re.Pattern[str]
    #: For each character of the findings' wordings: the fewer findings use it, the more it tells.
    rarity: Mapping[str, float]

    def read(self, record: str) -> Mentions:
        clauses = _CLAUSE_END.split(fold(record))
        text = ",".join(clause for clause in clauses if not self.disowning.search(clause))
        matches = self.mentions.by_start(text).values()
        hints: dict[str, dict[Text, float]] = defaultdict(dict)
        named: dict[str, Text] = {}
        for mention in {each.name: each for found in matches for _, each in found}.values():
            label = named[mention.name] = Text(mention.name, mention.en)
            for elements, weight in ((mention.often, _OFTEN), (mention.usual, _USUAL)):
                for element in elements:
                    hints[element][label] = weight
        characters = {each: self.rarity[each] for each in self.rarity.keys() & set(text)}
        return Mentions(text, named, hints, characters)


def build_mention_reader(pack: Pack) -> MentionReader:
    table = pack.document("wording/mentions.yaml", Hints)
    uses = Counter(
        character
        for finding in pack.findings.values()
        for character in set("".join((finding.name, *finding.synonyms)))
        if not character.isascii() and character not in table.idle
    )
    return MentionReader(
        Matcher({fold(word): mention for mention in table.mentions for word in mention.words}),
        re.compile("|".join(table.disowning)),
        {character: 1 / math.log(3 + count) for character, count in uses.items()},
    )
