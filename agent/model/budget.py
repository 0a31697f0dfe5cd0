"""Shares a model's context window among the layers of a prompt (appendix C of the paper)."""

import re
from dataclasses import dataclass

from agent.model.guards import CHARACTERS_A_TOKEN

_PERMANENT, _SESSION, _TASK = 0.25, 0.45, 0.30
#: Characters of knowledge for a model of 4 and of 32 billion parameters (section 3.3).
_INJECTED = {4: 12_000, 32: 28_000}
_SIZE = re.compile(r"(?<![a-z\d.])(\d+(?:\.\d+)?)([bm])(?![a-z])", re.IGNORECASE)
_GAP = "……"
_SHORTEST_LINE = 16
_CUT_WORD = re.compile(r"\W\w*$")


@dataclass(frozen=True)
class Budget:
    """In characters."""

    #: The instructions and the theory anchor.
    permanent: int
    #: The note and its findings.
    session: int
    #: The standards, the skills and the data anchor.
    task: int


def budget(window: int, reply_tokens: int, model: str) -> Budget:
    room = max(0, window - reply_tokens) * CHARACTERS_A_TOKEN
    return Budget(
        permanent=int(room * _PERMANENT),
        session=int(room * _SESSION),
        task=int(min(room * _TASK, _injected(model))),
    )


def first_lines(text: str, limit: int) -> str:
    """As many whole lines as fit."""
    return text if len(text) <= limit else text[: max(0, limit) + 1].rpartition("\n")[0]


def evenly_cut(text: str, limit: int) -> str:
    """Every line, cut to one length, so that no candidate is described and another left out."""
    if len(text) <= limit:
        return text
    lines = text.split("\n")
    length = limit // len(lines) - 1
    if length < _SHORTEST_LINE:
        return ""
    return "\n".join(
        line if len(line) <= length else _CUT_WORD.sub("", line[: length + 1]) for line in lines
    )


def compressed(note: str, limit: int) -> str:
    """The opening, which holds the complaint, and the latest turns.

    The old turns between them still reach the model, as their findings.
    """
    if len(note) <= limit:
        return note
    third = max(0, limit - len(_GAP)) // 3
    return f"{note[:third]}{_GAP}{note[len(note) - 2 * third :]}"


def _injected(model: str) -> float:
    """By the size that the model's name gives. One that gives none is taken for a large one."""
    (small, least), (large, most) = _INJECTED.items()
    if not (size := _SIZE.search(model)):
        return most
    billions = float(size[1]) / (1000 if size[2].lower() == "m" else 1)
    if billions < small:
        return least * max(billions / small, 0.05)
    return min(most, least + (most - least) * (billions - small) / (large - small))
