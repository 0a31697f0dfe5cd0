"""What arithmetic alone can say against a premise. No model is asked, and no text is executed."""

import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise, product
from typing import Literal

from evaluation.bench.premises.latex import (
    Figure,
    Name,
    Operation,
    Statement,
    Tree,
    figures,
    statements,
)
from evaluation.bench.wording import document, say
from knowledge.messages import Text
from knowledge.record import Record

#: The matrix's columns: against the problem's numbers, the other premises, and itself.
Evidence = Literal["numeric", "relational", "internal"]
Objections = dict[Evidence, Text]

_LARGEST_FACTORIAL = 170
#: Sums and products of the problem's numbers are tried only among so many of them.
_MOST_GIVEN = 30


class Numbers(Record):
    """`data/numbers.yaml`."""

    words: dict[str, list[float]]
    common: list[float]


def _whole(value: float) -> int:
    if not (value.is_integer() and 0 <= value <= _LARGEST_FACTORIAL):
        raise ValueError(value)
    return int(value)


_OPERATIONS: Mapping[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "%": lambda value: value / 100,
    "!": lambda value: math.factorial(_whole(value)),
    "binom": lambda n, k: math.comb(_whole(n), _whole(k)),
    "pi": lambda: math.pi,
}
_ORDERS: Mapping[str, Callable[..., bool]] = {
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
    "≠": operator.ne,
}


def objections(question: str, premises: Sequence[str], numeric: bool) -> list[Objections]:
    """For each premise. The numeric check is a suspicion where the others are proofs."""
    parsed = [list(statements(premise)) for premise in premises]
    values = _values([statement for own in parsed for statement in own])
    found: list[Objections] = [{} for _ in premises]
    for own, its_statements in zip(found, parsed, strict=True):
        for statement in its_statements:
            if fault := _fault(statement, {}):
                own.setdefault("internal", fault)
            elif fault := _fault(statement, values):
                own.setdefault("relational", say("given_the_others", fault=fault))
    if numeric:
        for own, stranger in zip(
            found, _strangers(question, premises, parsed, values), strict=True
        ):
            if stranger is not None:
                own["numeric"] = say("not_in_problem", number=f"{stranger:g}")
    return found


def evaluate(tree: Tree | None, values: Mapping[str, float]) -> float | None:
    """None where a name has no value, or a number is out of range. Division by zero raises."""
    match tree:
        case Figure(value=value):
            return value
        case Name(text=text):
            return values.get(text)
        case Operation(operator=name, operands=operands):
            known = [evaluate(operand, values) for operand in operands]
            if name == "/" and known[1] == 0:
                raise ZeroDivisionError
            try:
                result = math.nan if None in known else float(_OPERATIONS[name](*known))
            except (ValueError, OverflowError):
                return None
            return result if math.isfinite(result) else None
    return None


def _quietly(tree: Tree | None, values: Mapping[str, float]) -> float | None:
    try:
        return evaluate(tree, values)
    except ZeroDivisionError:
        return None


def _equal_sides(statement: Statement) -> Iterator[list[Tree | None]]:
    """The stretches of a chain that only equals signs join."""
    group = [statement.sides[0]]
    for relation, side in zip(statement.relations, statement.sides[1:], strict=True):
        if relation != "=":
            yield group
            group = []
        group.append(side)
    yield group


def _values(chains: Sequence[Statement]) -> dict[str, float]:
    """What the premises make of each name. Its first definition that can be worked out stands."""
    pairs = [
        (name.text, other)
        for statement in chains
        for group in _equal_sides(statement)
        for name, other in product(group, repeat=2)
        if isinstance(name, Name) and other is not name
    ]
    stated = defaultdict(set)
    for name, other in pairs:
        if len(name) == 1 and (value := _quietly(other, {})) is not None:
            stated[name].add(value)
    # A letter that is given several values stands for several roots or cases.
    waiting = [(name, other) for name, other in pairs if len(stated[name]) < 2]
    values: dict[str, float] = {}
    while waiting:
        for name, other in waiting:
            if name not in values and (value := _quietly(other, values)) is not None:
                values[name] = value
        before, waiting = waiting, [pair for pair in waiting if pair[0] not in values]
        if len(before) == len(waiting):
            break
    return values


def _fault(statement: Statement, values: Mapping[str, float]) -> Text | None:
    try:
        worked = [evaluate(side, values) for side in statement.sides]
    except ZeroDivisionError:
        return say("divides_by_zero")
    for relation, (left, right) in zip(statement.relations, pairwise(worked), strict=True):
        comparable = left is not None and right is not None and relation in _ORDERS
        if comparable and not _ORDERS[relation](left, right):
            return say("does_not_hold", claim=f"{left:g} {relation} {right:g}")
    for group in _equal_sides(statement):
        known = [(side, value) for side in group if (value := evaluate(side, values)) is not None]
        for (one, left), (other, right) in combinations(known, 2):
            if not _agree(left, right, [one, other]):
                return say("does_not_hold", claim=f"{left:g} = {right:g}")
    return None


def _agree(left: float, right: float, sides: Sequence[Tree | None]) -> bool:
    """A decimal may be rounded or cut at its last digit, and a percentage written either way."""
    parts = [part for side in sides for part in _parts(side)]
    places = [part.places for part in parts if isinstance(part, Figure) and part.places]
    slack = max(
        (10.0**-side.places for side in sides if isinstance(side, Figure) and side.places),
        default=0,
    )
    loose = 1e-2 if max(places, default=0) > 2 or Operation("pi", ()) in parts else 1e-9
    percent = any(isinstance(part, Operation) and part.operator == "%" for part in parts)
    return any(
        math.isclose(left * scale, right, rel_tol=loose, abs_tol=max(0.99 * slack, 1e-12))
        for scale in ((1, 100, 0.01) if percent else (1,))
    )


def _parts(tree: Tree | None) -> Iterator[Tree]:
    if tree is not None:
        yield tree
        for operand in tree.operands if isinstance(tree, Operation) else ():
            yield from _parts(operand)


def _strangers(
    question: str,
    premises: Sequence[str],
    parsed: Sequence[Sequence[Statement]],
    values: Mapping[str, float],
) -> Iterator[float | None]:
    """Each premise's first number that neither the problem nor a calculation accounts for."""
    known = _accounted_for(question)
    for premise, chains in zip(premises, parsed, strict=True):
        parts = (part for chain in chains for side in chain.sides for part in _parts(side))
        results = (_quietly(part, values) for part in parts if isinstance(part, Operation))
        known |= {abs(result) for result in results if result is not None}
        yield next((f.value for f in figures(premise) if not _is_among(f, known)), None)


def _accounted_for(question: str) -> set[float]:
    numbers = _numbers()
    given = {
        float(n)
        for n in re.findall(r"\d{0,30}\.?\d{1,30}", re.sub(r"(?<=\d) ?, ?(?=\d{3})", "", question))
    }
    given |= {float(n) for n in re.findall(r"\d{1,30}", question)}
    given |= {
        n for word in re.findall("[a-z]+", question.lower()) for n in numbers.words.get(word, ())
    }
    percentages = {
        each
        for n in given
        for each in (n / 100, 1 + n / 100, abs(1 - n / 100), abs(100 - n), 100 + n)
    }
    pairs = product(sorted(given)[:_MOST_GIVEN], repeat=2)
    one_step = {each for a, b in pairs for each in (a + b, abs(a - b), a * b, a / (b or 1))}
    return given | percentages | one_step | set(numbers.common)


def _is_among(figure: Figure, known: set[float]) -> bool:
    slack = 0.51 * 10.0**-figure.places if figure.places > 1 else 1e-9
    return figure.value in known or any(abs(figure.value - each) <= slack for each in known)


@cache
def _numbers() -> Numbers:
    return document("numbers", Numbers)
