"""Finds the stretches of a message that tell its history, and not the state of the patient now."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from knowledge.normalise import Span
from safety.emergency.phrases import Match
from safety.emergency.schema import BEGAN, OVER, RECENT, WHENEVER
from safety.emergency.scope import Clauses


class History:
    """Episodes that are over, and what is said of every attack. A sign in either is chronic."""

    def __init__(self, clauses: Clauses, marks: Sequence[Match]) -> None:
        """`marks` are in the order of the text."""
        stretches = list(_episodes(clauses, marks))
        if all(mark.name != RECENT for mark in marks):
            stretches += [
                (m.start, clauses.sentence_end(m.start)) for m in marks if m.name == WHENEVER
            ]
        #: Where stretches start and end, in turn.
        self._edges: list[int] = []
        for start, end in sorted(stretches):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(end, self._edges[-1])
            else:
                self._edges += (start, end)

    def __contains__(self, match: Match) -> bool:
        return bisect_right(self._edges, match.start) % 2 == 1


def _episodes(clauses: Clauses, marks: Sequence[Match]) -> Iterator[Span]:
    """From a date to a discharge or the like, with nothing recent between: 5月6日……好转出院."""
    began: Match | None = None
    for mark in marks:
        if mark.name == BEGAN:
            began = mark
        elif began and mark.name == OVER:
            yield began.start, mark.end
        # The 凌晨 of 5月6日凌晨 is no time today.
        elif began and mark.name == RECENT and clauses.at(mark.start) > clauses.at(began.start):
            began = None
