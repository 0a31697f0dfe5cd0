"""Everyday words that a question can hold without being about something else."""

from importlib.util import find_spec
from pathlib import Path

from knowledge.loader import Pack

# Parts of speech in jieba's dictionary. Nouns are left out, since a noun may be another subject.
_HARMLESS = {"c", "d", "df", "f", "l", "m", "mq", "p", "q", "r", "t", "u", "v", "y", "z"}
_DESCRIBING = {"a", "ad", "an"}
_LEAST_FREQUENCY = 60


def everyday_words(pack: Pack) -> dict[str, bool]:
    """For each word, whether it can be part of a name that it touches, as in 强力天麻 or 金当归."""
    # The file is read in place, since importing jieba would slow a first question.
    spec = find_spec("jieba")
    assert spec is not None
    assert spec.origin is not None
    found = {}
    with Path(spec.origin).with_name("dict.txt").open(encoding="utf-8") as dictionary:
        for word, frequency, part in map(str.split, dictionary):
            is_common = len(word) <= 4 and int(frequency) >= _LEAST_FREQUENCY
            if is_common and (part in _HARMLESS or part in _DESCRIBING):
                found[word] = len(word) == 1 or part in _DESCRIBING
    return found
