"""Gives each sign what is said of it: sudden, recent, severe, worse or chronic."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from safety.emergency.history import History
from safety.emergency.phrases import Match
from safety.emergency.schema import (
    BEGAN,
    CHRONIC,
    FRESH,
    LATELY,
    LONG,
    NEW,
    OVER,
    RECENT,
    SEVERE,
    SUDDEN,
    WHENEVER,
    WORSE,
    Sign,
)
from safety.emergency.scope import Clauses

#: How many clauses a mark reaches, back or onward.
_REACH = 4
#: How many marks of one clause are read, which keeps the time linear.
_MOST_MARKS = 12
_ONSET = {SUDDEN, RECENT}
_TIMES = {*_ONSET, CHRONIC}


class Marks:
    """The marks of one message."""

    def __init__(
        self,
        clauses: Clauses,
        said: Sequence[Match],
        timed: Sequence[Match],
        signs: Mapping[Match, Sign],
        lead: re.Pattern[str],
    ) -> None:
        """Marks are `said` in words or `timed`. `signs` are those that the message asserts."""
        every = sorted([*said, *timed])
        self._history = History(clauses, every)
        self._marks = marks = [
            mark
            for mark in every
            if mark.name not in (BEGAN, OVER, WHENEVER) and mark not in self._history
        ]
        self._clauses, self._lead = clauses, lead
        self._signs = [match for match, sign in signs.items() if not sign.lasting]
        self._with_sign = {clauses.at(m.start) for m in self._signs if not signs[m].vague}
        self._by_clause: dict[int, list[Match]] = defaultdict(list)
        for mark in marks:
            if len(held := self._by_clause[clauses.at(mark.start)]) < _MOST_MARKS:
                held.append(mark)
        apart = {clauses.at(match.start) for match, sign in signs.items() if sign.lasting}
        complaints = self._with_sign - apart
        lengths = {mark.name for mark in timed if clauses.at(mark.start) in complaints}
        self._months_told = any(mark.name == CHRONIC for mark in timed)
        names = {mark.name for mark in marks}
        # A clinician lists the signs of one illness. A patient may add a new one to an old.
        listed = CHRONIC in lengths and any(sign.formal for sign in signs.values())
        self._long_illness = (listed or LONG in names) and not names & _ONSET

    def of_message(self) -> Iterable[Match]:
        """The first mark of each name, whatever it is said of."""
        return {mark.name: mark for mark in reversed(self._marks)}.values()

    def by_sign(self) -> dict[Match, set[str]]:
        found = {sign: self._of(sign) for sign in self._signs}
        old = {sign.name for sign, names in found.items() if CHRONIC in names}
        chronic = old - {sign.name for sign, names in found.items() if names & {RECENT, WORSE}}
        for sign, names in found.items():
            if names & {RECENT, WORSE}:
                names.discard(CHRONIC)
            if SUDDEN in names or (
                RECENT in names and not (self._months_told and sign.name in old)
            ):
                names.add(NEW)
            # A bare second mention of a chronic complaint is that same complaint.
            if names <= {LATELY} and sign.name in chronic and self._long_illness:
                names.add(CHRONIC)
            if WORSE in names or not (
                CHRONIC in names or (self._long_illness and SEVERE not in names)
            ):
                names.add(FRESH)
        return found

    def _of(self, sign: Match) -> set[str]:
        if sign in self._history:
            return {CHRONIC}
        clause = self._clauses.at(sign.start)
        names = {
            mark.name
            for mark in self._in(clause)
            # The years in 高血压10年胸痛 are not the pain's.
            if mark.name != CHRONIC or mark.end > sign.start or self._leads(mark)
        }
        last = self._clauses.at(sign.end - 1)
        # 疝多年，今日不能还纳 is one sign, and it is today's.
        names.update(m.name for later in range(clause, last) for m in self._in(later + 1))
        names |= self._said_after(last)
        if not names & {CHRONIC, *_ONSET}:
            names |= self._said_before(clause)
        if SUDDEN in names:
            names.add(RECENT)
        return names

    def _in(self, clause: int) -> list[Match]:
        """The marks of a clause. What has been worse for months (加重2月) is only chronic."""
        marks = self._by_clause.get(clause, [])
        if marks and marks[-1].name == CHRONIC and not any(m.name in _ONSET for m in marks):
            return [m._replace(name=CHRONIC) if m.name == WORSE else m for m in marks]
        return marks

    def _said_after(self, clause: int) -> set[str]:
        """From following clauses that only describe: 腹痛，疼得打滚 or 胸痛3年，加重2小时."""
        names: set[str] = set()
        for later in range(clause + 1, clause + _REACH):
            marks = self._in(later)
            if not marks or not self._leads(marks[0]):
                break
            if later in self._with_sign and marks[0].name != WORSE:
                break
            if marks[0].name in _TIMES and not self._only_marks(later, marks):
                break
            names.update(mark.name for mark in marks)
        return names

    def _said_before(self, clause: int) -> set[str]:
        """The onset that an earlier clause of the sentence set: 今晨起床，右侧肢体无力."""
        sentences = self._clauses.sentences
        for earlier in range(clause - 1, max(-1, clause - _REACH - 1), -1):
            if sentences[earlier] != sentences[clause]:
                break
            marks = self._by_clause.get(earlier, ())
            if onset := _ONSET.intersection(mark.name for mark in marks):
                return onset
        return set()

    def _leads(self, mark: Match) -> bool:
        start = self._clauses.starts[self._clauses.at(mark.start)]
        return bool(self._lead.fullmatch(self._clauses.text, start, mark.start))

    def _only_marks(self, clause: int, marks: Sequence[Match]) -> bool:
        """今晨加重 and 反复发作 speak of what went before; 今晨来诊 and 平时体健 do not."""
        end = max(mark.end for mark in marks)
        rest = self._clauses.text[end : self._clauses.end(clause)].strip(",;。.!?\n ")
        return any(mark.name not in _TIMES for mark in marks) or bool(self._lead.fullmatch(rest))
