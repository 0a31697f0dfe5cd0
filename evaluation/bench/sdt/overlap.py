"""How much of each case already stands in the knowledge that the system can draw on."""

from collections.abc import Iterable, Iterator, Mapping

from agent.assistant import Assistant
from knowledge.encoding import decode
from knowledge.normalise import fold

GRAM = 8


class _Spoken(dict[int, str]):
    """For `str.translate`, which is far quicker over megabytes than folding each character."""

    def __missing__(self, code: int) -> str:
        self[code] = "".join(filter(str.isalnum, fold(chr(code))))
        return self[code]


def containment(cases: Mapping[str, str], texts: Iterable[str]) -> dict[str, float]:
    """For each case, the share of its 8-grams that some text holds. Punctuation is ignored."""
    spoken = _Spoken()
    grams = {id: set(_grams(text.translate(spoken))) for id, text in cases.items()}
    wanted: set[str] = set().union(*grams.values())
    found: set[str] = set()
    for text in texts if wanted else ():
        found |= wanted.intersection(_grams(text.translate(spoken)))
    return {id: len(own & found) / len(own) if own else 0.0 for id, own in grams.items()}


def knowledge_texts(assistant: Assistant) -> Iterator[str]:
    """Every file of the pack, and all that the clinic has imported."""
    for path in sorted(assistant.pack.root.rglob("*")):
        if path.suffix in (".yaml", ".md"):
            yield decode(path.read_bytes(), path.name)


def _grams(text: str) -> Iterator[str]:
    return (text[start : start + GRAM] for start in range(len(text) - GRAM + 1))
