"""English for what the pack stores in Chinese alone, always with the Chinese beside it."""

import re
from collections.abc import Iterable, Mapping

from knowledge.library.tables import names
from knowledge.loader import Pack
from knowledge.messages import Text

_CLAUSE = re.compile("[^，；]+")
_PHRASE = re.compile("[^，；、]+")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_ANY_NUMBER = "#"
_COMPLAINTS = ("findings", "diseases", "syndromes", "conditions")


def glossary(pack: Pack, subject: str) -> dict[str, str]:
    return pack.document(f"library/english/{subject}.yaml", dict[str, str])


class English:
    """What a glossary does not cover whole, such as a clinic's own words, stays Chinese."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def actions(self, text: str) -> Text:
        words = glossary(self._pack, "actions")
        phrases = (_put_together(phrase, words, ", ") for phrase in _PHRASE.findall(text))
        return _beside(text, phrases, "; ")

    def location(self, text: str) -> Text:
        clauses = glossary(self._pack, "locations")
        return _beside(text, (_numbered(part, clauses) for part in _CLAUSE.findall(text)), ", ")

    def caution(self, text: str) -> Text:
        return _beside(text, [glossary(self._pack, "cautions").get(text)], "")

    def point_class(self, text: str) -> Text:
        words = names(self._pack).glossary | glossary(self._pack, "classes")
        return _beside(text, [_put_together(text, words, " ")], "")

    def complaint(self, text: str) -> Text:
        """A sign or an indication. There are many in an answer, so this is English alone."""
        english = glossary(self._pack, "indications").get(text) or self._entry(text)
        return Text(text, english or self._compound(text[0], text[1:]) or text)

    def _entry(self, text: str) -> str | None:
        # One table at a time, since a first question would otherwise load them all.
        found = (getattr(self._pack, table).find(text) for table in _COMPLAINTS)
        return next((entry.en for entry in found if entry), None)

    def _compound(self, head: str, qualities: str) -> str | None:
        """脉沉迟 as 脉沉 and 脉迟."""
        for cut in range(len(qualities), 0, -1):
            if finding := self._pack.findings.find(head + qualities[:cut]):
                if cut == len(qualities):
                    return finding.en
                if rest := self._compound(head, qualities[cut:]):
                    return f"{finding.en}, {rest}"
        return None


def _beside(text: str, parts: Iterable[str | None], joint: str) -> Text:
    found = list(parts)
    return Text(text, f"{joint.join(filter(None, found))} ({text})" if all(found) else text)


def _put_together(phrase: str, words: Mapping[str, str], joint: str) -> str | None:
    """From the longest word at its start that leaves a rest which can be put together too."""
    if phrase in words:
        return words[phrase]
    for cut in reversed(range(1, len(phrase))):
        if phrase[:cut] in words and (rest := _put_together(phrase[cut:], words, joint)):
            return words[phrase[:cut]] + joint + rest
    return None


def _numbered(clause: str, clauses: Mapping[str, str]) -> str | None:
    english = clauses.get(_NUMBER.sub(_ANY_NUMBER, clause))
    return english and english.replace(_ANY_NUMBER, "{}").format(*_NUMBER.findall(clause))
