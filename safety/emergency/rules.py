"""The lines of a rule, such as `胸痛.recent + 大汗|晕厥 + !外伤`, and what meets them."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from knowledge.errors import PackError
from safety.emergency.records import Signal
from safety.emergency.schema import CHRONIC, Rule, ScoredRule

_COMPARE: Mapping[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_TERM = re.compile(r"(?P<name>\w+)(?:(?P<sign>[<>]=?)(?P<limit>[\d.]+)|(?P<marks>(?:\.\w+)*))")
_CONDITION = re.compile(r"(?P<absent>!)?(?:(?P<count>\d) of )?(?P<terms>.+)")

Heard = Mapping[str, Sequence[Signal]]


@dataclass(frozen=True)
class Term:
    name: str
    marks: frozenset[str] = frozenset()
    sign: str = ""
    limit: float = 0
    #: False where a chronic sign does not count.
    any_age: bool = True

    def met_by(self, signal: Signal) -> bool:
        if self.sign:
            return signal.value is not None and _COMPARE[self.sign](signal.value, self.limit)
        return self.marks.issubset(signal.marks) and (self.any_age or CHRONIC not in signal.marks)


Ground = tuple[Term, Signal]


@dataclass(frozen=True)
class Condition:
    terms: tuple[Term, ...]
    #: How many different signals it takes; 0 when there must be none.
    count: int

    def grounds(self, heard: Heard) -> list[Ground] | None:
        found = [(t, s) for t in self.terms for s in heard.get(t.name, ()) if t.met_by(s)]
        if not self.count:
            return None if found else []
        return found if len({term.name for term, _ in found}) >= self.count else None


@dataclass(frozen=True)
class Line:
    conditions: tuple[Condition, ...]
    #: Nothing meets the line without a name from each of these, which is quick to test.
    keys: tuple[frozenset[str], ...]

    def grounds(self, heard: Heard) -> list[Ground]:
        """What meets the line; nothing unless all of it is met."""
        grounds: list[Ground] = []
        for condition in self.conditions:
            if (found := condition.grounds(heard)) is None:
                return []
            grounds += found
        return grounds


class Rulebook:
    """Rules with their lines, indexed so that only the lines that could be met are tried."""

    def __init__(self, lines: Iterable[tuple[Rule, Line]]) -> None:
        self.lines = list(lines)
        self._by_key: dict[str, list[int]] = {}
        for number, (_, line) in enumerate(self.lines):
            for name in line.keys[0]:
                self._by_key.setdefault(name, []).append(number)

    def met(self, heard: Heard) -> list[tuple[Rule, list[Ground]]]:
        """The rules that fire, in their order, each with all that it rests on."""
        names = set(heard)
        fired: dict[str, tuple[Rule, list[Ground]]] = {}
        for number in sorted({number for name in names for number in self._by_key.get(name, ())}):
            rule, line = self.lines[number]
            if not any(map(names.isdisjoint, line.keys)) and (grounds := line.grounds(heard)):
                fired.setdefault(rule.name, (rule, []))[1].extend(grounds)
        return list(fired.values())


@dataclass(frozen=True)
class Score:
    """Adds up slight evidence, for and against, where no one combination is an emergency."""

    rule: ScoredRule
    gate: Rulebook
    points: tuple[tuple[Line, int], ...]

    def met(self, heard: Heard) -> list[tuple[Rule, list[Ground]]]:
        if not self.gate.met(heard):
            return []
        met = [(found, points) for line, points in self.points if (found := line.grounds(heard))]
        if sum(points for _, points in met) < self.rule.needs:
            return []
        return [(self.rule, [ground for found, points in met if points > 0 for ground in found])]


def parse(line: str, groups: Mapping[str, str], urgent: bool) -> Line:
    """In an `urgent` line a chronic sign counts only where the line asks for one."""
    conditions = tuple(_condition(text, groups, urgent) for text in line.split(" + "))
    if not conditions[0].count:
        raise PackError("emergency", f"a line must begin with something present: {line}")
    keys = (frozenset(term.name for term in each.terms) for each in conditions if each.count)
    return Line(conditions, tuple(keys))


def _condition(text: str, groups: Mapping[str, str], urgent: bool) -> Condition:
    parts = _CONDITION.fullmatch(text)
    if parts is None:
        raise PackError("emergency", "a line has an empty condition")
    count = 0 if parts["absent"] else int(parts["count"] or 1)
    terms = _terms(parts["terms"], groups)
    return Condition(
        tuple(replace(t, any_age=not urgent or CHRONIC in t.marks) for t in terms), count
    )


def _terms(text: str, groups: Mapping[str, str], marks: str = "") -> Iterator[Term]:
    for written in text.split("|"):
        term = _TERM.fullmatch(written)
        if term is None:
            raise PackError("emergency", f"cannot read {written!r} in {text}")
        asked = marks + (term["marks"] or "")
        if term["name"] in groups:
            yield from _terms(groups[term["name"]], groups, asked)
        elif term["sign"]:
            yield Term(term["name"], sign=term["sign"], limit=float(term["limit"]))
        else:
            yield Term(term["name"], frozenset(asked.split(".")[1:]))
