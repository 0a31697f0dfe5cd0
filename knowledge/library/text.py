"""Text as the library compares it: Chinese by the character, the rest by the word."""

import re
import unicodedata

from knowledge.normalise import fold

HAN = "\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
_UNIT = re.compile(rf"[{HAN}]|\d+(?:\.\d+)?|[^\W\d_{HAN}]+")
_TONE_MARK = re.compile("[\u0300-\u036f'’]")


class _Plain(dict[int, str]):
    """A table for `str.translate` that fills itself, which is several times quicker than `fold`."""

    def __missing__(self, code: int) -> str:
        folded = self[code] = _TONE_MARK.sub("", unicodedata.normalize("NFD", fold(chr(code))))
        return folded


_PLAIN = _Plain()


def plain(text: str) -> str:
    """Folded, and without tone marks."""
    return text.translate(_PLAIN)


def units(text: str) -> list[str]:
    return _UNIT.findall(plain(text))


def key(text: str) -> str:
    """The same for any script, spacing and punctuation: Fù Zǐ and fuzi have one key."""
    return "".join(units(text))
