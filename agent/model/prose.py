"""Reads a model's free text: its conclusions, and how well it reasons."""

import re
from collections.abc import Iterable

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.schema.model import ModelWords

_SEPARATOR = re.compile(r"[;,、。/\s]+")
_MOST_NAMES = 20


class ProseReader:
    def __init__(self, pack: Pack) -> None:
        self.words = words = pack.document("model/words.yaml", ModelWords)
        cues = "|".join(map(re.escape, words.conclusions))
        heading = rf"(?:^|。)[\W\d]{{0,8}}(?:{cues})[*】\] ]{{0,4}}:"
        self._conclusion = re.compile(rf"(?m)(?:\[final syndrome\]|{heading})[*:\s]*(.*)")

    def conclusions(self, text: str) -> list[tuple[str, ...]]:
        """The folded names in each line that states a conclusion, in order."""
        lines = (match[1] for match in self._conclusion.finditer(fold(text)))
        found = (
            tuple(filter(None, (n.strip("*.()[]") for n in _SEPARATOR.split(each))))
            for each in lines
        )
        return [names[:_MOST_NAMES] for names in found if names]

    def dimensions(self, reasoning: str) -> int:
        """How many of the six it touches. Words are counted, so this shows form and not truth."""
        touched = (
            any(word in reasoning for word in each) for each in self.words.dimensions.values()
        )
        return sum(touched)


def named(names: Iterable[str], candidates: Iterable[str]) -> tuple[str, ...]:
    """The candidates that a conclusion names, in its order. 阴虚 is not named by 肝肾阴虚."""
    rest = "".join(names)
    places = {}
    for candidate in sorted(candidates, key=len, reverse=True):
        wording = _SEPARATOR.sub("", fold(candidate))
        if wording and wording in rest:
            places[candidate] = rest.index(wording)
            rest = rest.replace(wording, "\0" * len(wording))
    return tuple(sorted(places, key=places.__getitem__))
