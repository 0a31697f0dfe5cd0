"""The arms for syndrome differentiation."""

from typing import Literal

#: A block of the paper's single prompt.
Block = Literal["standards", "skills", "anchors", "chain", "matrix", "format"]

_WHOLE: frozenset[Block] = frozenset(
    ("standards", "skills", "anchors", "chain", "matrix", "format")
)

#: The product's own judges, whose cells the matrix rules turn into a conclusion.
JUDGES = ("knowledge", "full", "light", "both")
#: The model alone, with no protocol.
BASELINES = ("zero-shot", "chain-of-thought", "self-consistency")
#: The paper's protocol as one prompt, and its ablations, by the blocks that each keeps.
PROMPTED: dict[str, frozenset[Block]] = {
    "format-only": frozenset(("format",)),
    "paper": _WHOLE,
    "g1": _WHOLE - {"matrix", "format"},
    "g2": _WHOLE - {"standards"},
    "g3": _WHOLE - {"anchors"},
    "g4": _WHOLE - {"standards", "skills", "anchors"},
    "g5": _WHOLE - {"matrix"},
    "g6": _WHOLE - {"format"},
}

KINDS = (*JUDGES, *BASELINES, *PROMPTED)
#: Those with a sufficiency rule, which a sweep of kappa varies.
WITH_KAPPA = (*JUDGES, *(kind for kind, blocks in PROMPTED.items() if "matrix" in blocks))
