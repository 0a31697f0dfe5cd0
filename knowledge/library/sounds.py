"""How names are read aloud, for pinyin and for typing slips."""

import re
from collections import defaultdict
from collections.abc import Iterable

from knowledge.library.text import units
from knowledge.loader import Pack

# What regional accents merge: zh and z, n and l, -ng and -n.
_ACCENT = re.compile(r"(?<=^[zcs])h|(?<=n)g$")


def readings(pack: Pack) -> dict[str, tuple[str, ...]]:
    """The syllables of each everyday character, first the one that herb names give it."""
    from pypinyin import Style, pinyin  # Only a cold cache needs it.

    found: dict[str, list[str]] = defaultdict(list)
    for herb in pack.herbs.values():
        if len(syllables := units(herb.pinyin)) == len(herb.name):
            for character, syllable in zip(herb.name, syllables, strict=True):
                found[character].append(syllable)
    in_names = "".join((*pack.herbs, *pack.formulas, *pack.points, *pack.syndromes, *pack.diseases))
    characters = sorted({*_everyday(), *in_names})
    read = pinyin(characters, Style.NORMAL, heteronym=True, errors=str)
    for character, syllables in zip(characters, read, strict=True):
        found[character] += syllables[:2]
    return {character: tuple(dict.fromkeys(syllables)) for character, syllables in found.items()}


def spellings(name: str, syllables: dict[str, tuple[str, ...]]) -> list[str]:
    """The name in pinyin, with each character that has two readings in either."""
    spelt = [""]
    for character in name:
        spelt = [start + end for start in spelt for end in syllables.get(character, ())[:2]][:8]
    return spelt


def slurred(syllable: str) -> str:
    return re.sub("^l", "n", _ACCENT.sub("", syllable))


def _everyday() -> Iterable[str]:
    """The 6,763 characters of GB 2312."""
    codes = (bytes((row, cell)) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
    return filter(str.isalpha, (code.decode("gb2312", "replace") for code in codes))
