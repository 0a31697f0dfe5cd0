"""The terms that text is indexed and searched by."""

import logging
import re
from functools import cached_property
from io import BytesIO
from typing import Any

from knowledge.library.tables import TABLES
from knowledge.library.text import HAN, plain, units
from knowledge.library.vocabulary import vocabulary
from knowledge.loader import Pack

# Punctuation inside Chinese is dropped, since editions and typists do not agree on it.
_GAP = re.compile(rf"(?<=[{HAN}])[\W_]+(?=[{HAN}])")
_RUN = re.compile(rf"([{HAN}]+)|(\d+|[^\W\d_{HAN}]+)")
#: A bigram already covers a shorter word.
_SHORTEST_WORD = 3


def bigrams(text: str) -> list[str]:
    """Each two neighbouring Chinese characters, and every other word whole."""
    found: list[str] = []
    for chinese, word in _RUN.findall(_GAP.sub("", plain(text))):
        found += map(str.__add__, chinese, chinese[1:]) if len(chinese) > 1 else [chinese or word]
    return found


def windows(text: str) -> set[str]:
    """The paper's sliding windows, of two to four units."""
    parts = units(text)
    spans = ((at, at + size) for size in (2, 3, 4) for at in range(len(parts) - size + 1))
    return {"".join(parts[start:end]) for start, end in spans} or {*parts}


def dictionary(pack: Pack) -> bytes:
    """The pack's names and terms, as a dictionary file for jieba."""
    words = (
        word
        for word, meanings in pack.compiled(vocabulary).items()
        if len(word) >= _SHORTEST_WORD
        and not word.isascii()
        and meanings.keys() & {*TABLES, "term"}
    )
    return "".join(f"{word} 1\n" for word in words).encode()


class Segmenter:
    """jieba with the pack as its only dictionary, since its own takes a second to load."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def words(self, text: str) -> list[str]:
        tokenizer = self._tokenizer
        found = tokenizer.cut(plain(text), cut_all=True)
        return [word for word in found if len(word) >= _SHORTEST_WORD and tokenizer.FREQ.get(word)]

    @cached_property
    def _tokenizer(self) -> Any:
        import jieba

        jieba.setLogLevel(logging.WARNING)
        tokenizer = jieba.Tokenizer()
        # Filled by hand, or jieba would keep a cache in the shared temporary folder.
        words = BytesIO(self._pack.compiled(dictionary))
        tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(words)
        tokenizer.initialized = True
        return tokenizer
