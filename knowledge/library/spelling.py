"""Tells a slip in a name from another name that differs by one character."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from knowledge.library.sounds import readings, slurred
from knowledge.library.tables import TABLES, names, questions
from knowledge.library.vocabulary import vocabulary
from knowledge.loader import Pack

_ANY = "*"
#: From this length a name survives a character that is dropped, swapped or nonsense.
_LONG = 5


def near_names(pack: Pack) -> dict[str, str]:
    words = pack.compiled(vocabulary).items()
    return _near(word for word, meanings in words if meanings.keys() & TABLES.keys())


class Speller:
    def __init__(self, pack: Pack) -> None:
        self._names = pack.compiled(near_names)
        self._aspects = _near(
            word for words in questions(pack).aspects.values() for word in words if len(word) == 2
        )
        self._readings = pack.compiled(readings)
        self._look_alike: dict[str, str] = defaultdict(str)
        for group in names(pack).look_alike:
            for character in group:
                self._look_alike[character] += group
        self._slurred = lru_cache(maxsize=8192)(self._slur)

    def neighbours(self, word: str) -> Iterator[tuple[int, str]]:
        """Each name that differs in one character, with the position of that character."""
        return _neighbours(self._names, word)

    def corrections(self, word: str) -> list[str]:
        """The names that `word` may be a slip for. 桂支汤 is one; 桂花汤 is another formula."""
        found = [name for at, name in self.neighbours(word) if self._is_slip(word, at, name[at])]
        return found or list(self._disordered(word))

    def aspect(self, word: str) -> str | None:
        """The aspect that an input method's other choice stands for: 计量 for 剂量."""
        for at, meant in _neighbours(self._aspects, word) if len(word) == 2 else ():
            if not {*self._readings.get(meant[at], ())[:1]}.isdisjoint(self._heard(word[at])):
                return meant
        return None

    def sounds_or_looks_alike(self, typed: str, meant: str, accent: bool = True) -> bool:
        if meant in self._look_alike.get(typed, ""):
            return True
        if accent:
            return not self._slurred(typed).isdisjoint(self._slurred(meant))
        return () != self._heard(typed)[:1] == self._heard(meant)[:1]

    def _heard(self, character: str) -> tuple[str, ...]:
        return self._readings.get(character, ())

    def _slur(self, character: str) -> frozenset[str]:
        return frozenset(map(slurred, self._heard(character)))

    def _is_slip(self, word: str, at: int, meant: str) -> bool:
        typed = word[at]
        # Too many everyday words sound roughly like a name of two characters.
        if self.sounds_or_looks_alike(typed, meant, accent=len(word) > 2):
            return True
        return len(word) >= _LONG and 0 < at < len(word) - 1 and typed not in self._in_names

    def _disordered(self, word: str) -> Iterator[str]:
        # The ends are left alone: 小 before a name, or 丸 after it, makes another.
        for at in range(1, len(word)) if len(word) >= _LONG - 1 else ():
            for character in self._names.get(word[:at] + _ANY + word[at:], ""):
                yield word[:at] + character + word[at:]
            swapped = word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]
            if len(word) >= _LONG and swapped[0] in self._names.get(_ANY + swapped[1:], ""):
                yield swapped

    @cached_property
    def _in_names(self) -> frozenset[str]:
        return frozenset("".join(self._names.values()))


def _near(words: Iterator[str]) -> dict[str, str]:
    """By a Chinese word with one character blanked out, the characters that can stand there."""
    found: dict[str, str] = defaultdict(str)
    for word in words:
        for at, character in enumerate(word) if len(word) > 1 and not word.isascii() else ():
            found[word[:at] + _ANY + word[at + 1 :]] += character
    return dict(found)


def _neighbours(near: dict[str, str], word: str) -> Iterator[tuple[int, str]]:
    for at, typed in enumerate(word):
        start, end = word[:at], word[at + 1 :]
        for character in near.get(start + _ANY + end, ""):
            if character != typed:
                yield at, start + character + end
