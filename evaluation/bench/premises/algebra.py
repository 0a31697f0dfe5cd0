"""Works out parsed equations, and the values that they give their names."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from evaluation.bench.premises.latex import Figure, Name, Operation, Statement, Tree

Values = Mapping[str, float]

_LARGEST_FACTORIAL = 170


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
    "abs": abs,
    # Units are not converted, so a quantity has no value to compare.
    "unit": lambda _: math.nan,
}


class Linear(NamedTuple):
    """A constant plus a multiple of each name that has no value."""

    constant: float
    factors: Mapping[str, float] = {}

    def times(self, factor: float) -> "Linear":
        return Linear(self.constant * factor, {n: f * factor for n, f in self.factors.items()})

    def plus(self, other: "Linear") -> "Linear":
        ours, theirs = self.factors, other.factors
        sums = {name: _sum(ours.get(name, 0), theirs.get(name, 0)) for name in (*ours, *theirs)}
        return Linear(_sum(self.constant, other.constant), {n: f for n, f in sums.items() if f})


def evaluate(tree: Tree | None, values: Values) -> float | None:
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


def quietly(tree: Tree | None, values: Values) -> float | None:
    try:
        return evaluate(tree, values)
    except ZeroDivisionError:
        return None


def equal_sides(statement: Statement) -> Iterator[list[Tree | None]]:
    """The stretches of a chain that only equals signs join."""
    group = [statement.sides[0]]
    for relation, side in zip(statement.relations, statement.sides[1:], strict=True):
        if relation != "=":
            yield group
            group = []
        group.append(side)
    yield group


def parts(tree: Tree | None) -> Iterator[Tree]:
    if tree is not None:
        yield tree
        for operand in tree.operands if isinstance(tree, Operation) else ():
            yield from parts(operand)


def _differences(statement: Statement, values: Values) -> Iterator[Linear]:
    """What the statement says is zero, for each two equal sides that are linear."""
    for group in equal_sides(statement):
        forms = [form for side in group if (form := _linear(side, values))]
        yield from (one.plus(other.times(-1)) for one, other in combinations(forms, 2))


def values_of(chains: Sequence[Statement]) -> dict[str, float]:
    """What the premises make of each name: by its first definition, or else by solving for it."""
    pairs = [
        (name.text, other)
        for statement in chains
        for group in equal_sides(statement)
        for name, other in product(group, repeat=2)
        if isinstance(name, Name) and other is not name
    ]
    stated = defaultdict(set)
    for name, other in pairs:
        if len(name) == 1 and (value := quietly(other, {})) is not None:
            stated[name].add(value)
    values: dict[str, float] = {}

    def found() -> Iterator[tuple[str, float | None]]:
        yield from ((name, quietly(other, values)) for name, other in pairs if name not in values)
        yield from _solved([zero for chain in chains for zero in _differences(chain, values)])

    # A letter that is given several values stands for several roots or cases.
    while known := next(
        ({name: value} for name, value in found() if value is not None and len(stated[name]) < 2),
        None,
    ):
        values |= known
    return values


def _solved(zeros: Sequence[Linear]) -> Iterator[tuple[str, float]]:
    """By elimination. An equation that adds no new name's value is left to be checked."""
    pivots: dict[str, Linear] = {}
    for zero in zeros:
        for name, pivot in pivots.items():
            zero = zero.plus(pivot.times(-zero.factors.get(name, 0)))
        if zero.factors:
            name = next(iter(zero.factors))
            pivots[name] = zero.times(1 / zero.factors[name])
            if len(zero.factors) == 1 and math.isfinite(value := -pivots[name].constant):
                yield name, value


def _linear(tree: Tree | None, values: Values) -> Linear | None:
    if (value := quietly(tree, values)) is not None:
        return Linear(value)
    if isinstance(tree, Name):
        return Linear(0, {tree.text: 1})
    if not isinstance(tree, Operation):
        return None
    match tree.operator, [_linear(operand, values) for operand in tree.operands]:
        case "+" | "-", [Linear() as left, Linear() as right]:
            return left.plus(right.times(-1 if tree.operator == "-" else 1))
        case "*", [Linear() as left, Linear() as right] if not (left.factors and right.factors):
            return left.times(right.constant) if left.factors else right.times(left.constant)
        case "/", [Linear() as left, Linear() as right] if right.constant and not right.factors:
            return left.times(1 / right.constant)
    return None


def _sum(a: float, b: float) -> float:
    """Exactly zero where the two cancel, whatever floating point leaves over."""
    return 0.0 if math.isclose(a, -b) else a + b
