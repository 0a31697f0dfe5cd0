"""How much of each case already stands in the knowledge that the system can draw on."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from agent.assistant import Assistant
from knowledge.normalise import fold

GRAM = 8

_PRIME = np.uint64(1_099_511_628_211)


class _Spoken(dict[int, str]):
    """For `str.translate`, which is far quicker over megabytes than folding each character."""

    def __missing__(self, code: int) -> str:
        self[code] = "".join(filter(str.isalnum, fold(chr(code))))
        return self[code]


def containment(cases: Mapping[str, str], texts: Iterable[str]) -> dict[str, float]:
    """For each case, the share of its 8-grams that some text holds. Punctuation is ignored."""
    spoken = _Spoken()
    grams = {id: np.unique(_grams(text.translate(spoken))) for id, text in cases.items()}
    wanted = np.unique(np.concatenate([_grams(""), *grams.values()]))
    found = np.zeros(len(wanted), dtype=bool)
    for text in texts if len(wanted) else ():
        theirs = np.sort(_grams(text.translate(spoken)))
        places = np.searchsorted(wanted, theirs).clip(max=len(wanted) - 1)
        found[places[wanted[places] == theirs]] = True
    return {
        id: float(found[np.searchsorted(wanted, own)].mean()) if len(own) else 0.0
        for id, own in grams.items()
    }


def knowledge_texts(assistant: Assistant) -> Iterator[str]:
    """Every text file of the pack, and all that the clinic has imported."""
    for path in sorted(assistant.pack.root.rglob("*")):
        if path.suffix in (".yaml", ".md"):
            yield path.read_text(encoding="utf-8", errors="replace")
    yield from assistant.library.texts()


def _grams(text: str) -> NDArray[np.uint64]:
    """Each as a 64-bit hash."""
    codes = np.frombuffer(text.encode("utf-32-le"), dtype="<u4")
    hashes = np.zeros(max(0, len(codes) - GRAM + 1), dtype=np.uint64)
    for offset in range(GRAM):
        hashes = hashes * _PRIME + codes[offset : offset + len(hashes)]
    return hashes
