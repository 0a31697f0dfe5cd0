"""What a conclusion can expect to score, when it is not known how many rows are right."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from agent.differentiation.records import Row, Selection

#: Weaker rows than these are taken to be wrong.
_CONTENDERS = 7
#: The length of list that `Selection.answers` describes. A shorter one holds fewer answers.
_USUAL_LIST = 10
#: With no absolute scale, a row at this share of the top score has even evidence.
_EVEN_SHARE = 0.45
_ABOVE_THE_MIDDLE = 1.1


class Expectation:
    """Every set of rows that may be the right answers, with its chance.

    A set's chance is that of its size, times the likelihood ratio of each row, less a cost for
    each pair that rests on the same findings. So a second row is judged against the rest of the
    list, however far the first one leads.
    """

    def __init__(self, rows: Sequence[Row], selection: Selection) -> None:
        """`rows` come best first."""
        contenders = [row for row in rows[:_CONTENDERS] if row.score > 0]
        even = _even_score(rows, selection)
        ratios = {r.candidate: selection.sharpness * math.log(r.score / even) for r in contenders}
        supports = {row.candidate: row.support for row in contenders}
        costs = {
            (one, other): selection.overlap * _likeness(supports[one], supports[other])
            for one, other in combinations(ratios, 2)
        }
        logs = {
            frozenset(names): math.log(share / math.comb(_USUAL_LIST, size))
            + sum(map(ratios.__getitem__, names))
            - sum(map(costs.__getitem__, combinations(names, 2)))
            for size, share in enumerate(selection.answers, 1)
            for names in combinations(ratios, size)
        }
        top = max(logs.values())
        total = math.fsum(math.exp(log - top) for log in logs.values())
        self._chances = {names: math.exp(log - top) / total for names, log in logs.items()}

    def rises(self, concluded: Sequence[Row], row: Row) -> bool:
        return self._of((*concluded, row)) > self._of(concluded)

    def _of(self, conclusion: Iterable[Row]) -> float:
        """A conclusion scores its right rows over the right answers plus its wrong rows."""
        ours = frozenset(row.candidate for row in conclusion)
        return math.fsum(
            chance * len(ours & right) / len(ours | right)
            for right, chance in self._chances.items()
        )


def _even_score(rows: Sequence[Row], selection: Selection) -> float:
    """The score that leaves a row as likely as it was. It is higher in a list of near rivals."""
    middle = rows[max(2, len(rows) // 2)].score if len(rows) > 2 else 0
    return max(selection.even or _EVEN_SHARE * rows[0].score, _ABOVE_THE_MIDDLE * middle)


def _likeness(ours: Mapping[str, float], theirs: Mapping[str, float]) -> float:
    """The cosine of two rows' supporting weights, squared."""
    shared = math.fsum(weight * theirs.get(finding, 0) for finding, weight in ours.items())
    return (shared / math.hypot(*ours.values()) / math.hypot(*theirs.values())) ** 2
