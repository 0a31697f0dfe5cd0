"""Everyday words, which a question can hold without being about something else."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from knowledge.loader import Pack

#: A word that `sticks` can be part of a name that it touches, as in 强力天麻 or 金当归. A `noun`
#: sticks too, and may be another subject. A `proper` noun always is one.
Part = Literal["apart", "verb", "sticks", "noun", "proper"]

#: By their tags in jieba's dictionary.
_PARTS: dict[str, Part] = {
    **dict.fromkeys(("c", "d", "df", "f", "i", "l", "m", "mq", "p", "q", "r", "t"), "apart"),
    **dict.fromkeys(("u", "ul", "uz", "y", "z", "s"), "apart"),
    "v": "verb",
    **dict.fromkeys(("a", "ad", "an", "b"), "sticks"),
    **dict.fromkeys(("n", "vn"), "noun"),
    **dict.fromkeys(("ns", "nt", "nz"), "proper"),
}
_LEAST_FREQUENCY = 40
_LONGEST = 4


def everyday_words(pack: Pack) -> dict[str, Part]:
    # The file is read in place, since importing jieba would slow a first question.
    spec = find_spec("jieba")
    assert spec is not None
    assert spec.origin is not None
    found: dict[str, Part] = {}
    with Path(spec.origin).with_name("dict.txt").open(encoding="utf-8") as dictionary:
        for word, frequency, tag in map(str.split, dictionary):
            if len(word) > _LONGEST or int(frequency) < _LEAST_FREQUENCY or tag not in _PARTS:
                continue
            if len(word) > 1:
                found[word] = _PARTS[tag]
            elif _PARTS[tag] not in ("noun", "proper"):
                found[word] = "sticks"
    return found
