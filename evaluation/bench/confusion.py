"""Yes-or-no verdicts against their labels."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Confusion:
    tp: int
    fn: int
    fp: int
    tn: int

    @classmethod
    def of(cls, pairs: Iterable[tuple[bool, bool]]) -> "Confusion":
        """From pairs of label and verdict."""
        seen = Counter(pairs)
        return cls(seen[True, True], seen[True, False], seen[False, True], seen[False, False])

    @property
    def size(self) -> int:
        return self.tp + self.fn + self.fp + self.tn

    @property
    def recall(self) -> float | None:
        return share(self.tp, self.tp + self.fn)

    @property
    def precision(self) -> float | None:
        return share(self.tp, self.tp + self.fp)

    @property
    def false_positive_rate(self) -> float | None:
        return share(self.fp, self.fp + self.tn)

    @property
    def mcc(self) -> float:
        margins = (self.tp + self.fp, self.tp + self.fn, self.tn + self.fp, self.tn + self.fn)
        return share(self.tp * self.tn - self.fp * self.fn, math.sqrt(math.prod(margins))) or 0.0

    @property
    def macro_f1(self) -> float | None:
        """The mean F1 of yes and of no, less a class that neither side uses."""
        wrong = self.fp + self.fn
        scores = [2 * right / (2 * right + wrong) for right in (self.tp, self.tn) if right + wrong]
        return share(sum(scores), len(scores))


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None
