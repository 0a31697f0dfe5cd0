"""The pack's patterns for what a message means, compiled."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.schema.entry import Sources, Table
from knowledge.syndrome_names import SyndromeNames, syndrome_names


class DialogueRules(Table):
    source: Sources
    clauses: dict[str, tuple[str, ...]]
    cues: dict[str, tuple[str, ...]]
    ordinals: dict[str, int]
    name_endings: tuple[str, ...]
    name_joiner: str


@dataclass(frozen=True)
class Dialogue:
    rules: DialogueRules
    clauses: Mapping[str, list[re.Pattern[str]]]
    cues: Mapping[str, re.Pattern[str]]
    #: Each way of naming a syndrome, in either language, and its name in the pack.
    syndromes: dict[str, str]
    english: SyndromeNames

    def clause(self, meaning: str, text: str) -> re.Match[str] | None:
        """The match, if the whole of `text` has that meaning."""
        matches = (pattern.fullmatch(text) for pattern in self.clauses[meaning])
        return next(filter(None, matches), None)

    def cue(self, meaning: str, text: str) -> re.Match[str] | None:
        return self.cues[meaning].search(text)

    def syndrome(self, wording: str) -> str | None:
        """The pack's name for it, whatever ending it was given."""
        stems = (wording.removesuffix(ending) for ending in ("", *self.rules.name_endings))
        return next(filter(None, map(self.syndromes.get, stems)), None) or self.english.find(
            wording
        )


@lru_cache(maxsize=2)
def dialogue(pack: Pack) -> Dialogue:
    rules = pack.document("dialogue/dialogue.yaml", DialogueRules)
    return Dialogue(
        rules,
        {meaning: list(map(re.compile, forms)) for meaning, forms in rules.clauses.items()},
        {meaning: re.compile("|".join(forms)) for meaning, forms in rules.cues.items()},
        {
            fold(wording): entry.name
            for entry in pack.syndromes.values()
            for wording in (*entry.synonyms, entry.en, entry.name)
        },
        syndrome_names(pack),
    )
