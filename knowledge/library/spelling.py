"""Tells a slip in a name from another name that differs by one character."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from knowledge.library.sounds import readings, slurred
from knowledge.library.tables import TABLES, names
from knowledge.library.vocabulary import vocabulary
from knowledge.loader import Pack

_ANY = "*"
#: From this length a name survives a character that is dropped, swapped or nonsense.
_LONG = 5


def near_names(pack: Pack) -> dict[str, str]:
    """By a name with one character blanked out, the characters that can stand there."""
    found: dict[str, str] = defaultdict(str)
    for word, meanings in pack.compiled(vocabulary).items():
        if len(word) > 1 and not word.isascii() and meanings.keys() & TABLES.keys():
            for at, character in enumerate(word):
                found[word[:at] + _ANY + word[at + 1 :]] += character
    return dict(found)


class Speller:
    def __init__(self, pack: Pack) -> None:
        self._near = pack.compiled(near_names)
        self._readings = pack.compiled(readings)
        self._look_alike = names(pack).look_alike

    def neighbours(self, word: str) -> Iterator[tuple[int, str]]:
        """Each name that differs in one character, with the position of that character."""
        for at in range(len(word)):
            for character in self._near.get(word[:at] + _ANY + word[at + 1 :], ""):
                if character != word[at]:
                    yield at, word[:at] + character + word[at + 1 :]

    def corrections(self, word: str) -> list[str]:
        """The names that `word` may be a slip for. 桂支汤 is one; 桂花汤 is another formula."""
        found = [name for at, name in self.neighbours(word) if self._is_slip(word, at, name[at])]
        return found or list(self._disordered(word))

    def sounds_or_looks_alike(self, typed: str, meant: str, accent: bool = True) -> bool:
        if any(typed in group and meant in group for group in self._look_alike):
            return True
        heard, said = self._readings.get(typed, ()), self._readings.get(meant, ())
        if accent:
            return bool({*map(slurred, heard)} & {*map(slurred, said)})
        return bool(heard) and heard[:1] == said[:1]

    def _is_slip(self, word: str, at: int, meant: str) -> bool:
        typed = word[at]
        # Too many everyday words sound roughly like a name of two characters.
        if self.sounds_or_looks_alike(typed, meant, accent=len(word) > 2):
            return True
        return len(word) >= _LONG and 0 < at < len(word) - 1 and typed not in self._in_names

    def _disordered(self, word: str) -> Iterator[str]:
        # The ends are left alone: 小 before a name, or 丸 after it, makes another.
        for at in range(1, len(word)) if len(word) >= _LONG - 1 else ():
            for character in self._near.get(word[:at] + _ANY + word[at:], ""):
                yield word[:at] + character + word[at:]
            swapped = word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]
            if len(word) >= _LONG and swapped[0] in self._near.get(_ANY + swapped[1:], ""):
                yield swapped

    @cached_property
    def _in_names(self) -> frozenset[str]:
        return frozenset("".join(self._near.values()))
