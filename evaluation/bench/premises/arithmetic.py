"""What arithmetic alone can say against a premise. No model is asked, and no text is executed."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, pairwise
from typing import Literal

from evaluation.bench.premises.algebra import (
    Values,
    equal_sides,
    evaluate,
    parts,
    values_of,
)
from evaluation.bench.premises.latex import Figure, Name, Operation, Statement, Tree, statements
from evaluation.bench.premises.suspicions import circular, negative, strangers
from evaluation.bench.wording import say
from knowledge.messages import Text

#: The matrix's columns: against the problem's numbers, the other premises, and itself.
Evidence = Literal["numeric", "relational", "internal"]
Objections = dict[Evidence, Text]

_ORDERS: Mapping[str, Callable[..., bool]] = {
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
    "≠": operator.ne,
}


def objections(question: str, premises: Sequence[str], suspicious: bool) -> list[Objections]:
    """For each premise: the contradictions, and if `suspicious` what is only unlikely."""
    parsed = [list(statements(premise)) for premise in premises]
    values = values_of([statement for chains in parsed for statement in chains])
    found = [_contradictions(chains, values) for chains in parsed]
    if suspicious:
        unaccounted = strangers(question, premises, parsed, values)
        for own, chains, number in zip(found, parsed, unaccounted, strict=True):
            if number is not None:
                own["numeric"] = say("not_in_problem", number=f"{number:g}")
            if name := negative(question, chains, values):
                own.setdefault("numeric", say("below_zero", name=name))
            if name := circular(chains):
                own.setdefault("internal", say("circular", name=name))
    return found


def _contradictions(chains: Sequence[Statement], values: Values) -> Objections:
    found: Objections = {}
    for statement in chains:
        if fault := _fault(statement, {}):
            found.setdefault("internal", fault)
        elif fault := _fault(statement, values):
            found.setdefault("relational", say("given_the_others", fault=fault))
    return found


def _fault(statement: Statement, values: Values) -> Text | None:
    try:
        worked = [evaluate(side, values) for side in statement.sides]
    except ZeroDivisionError:
        return say("divides_by_zero")
    for relation, (left, right) in zip(statement.relations, pairwise(worked), strict=True):
        comparable = left is not None and right is not None and relation in _ORDERS
        if comparable and not _ORDERS[relation](left, right):
            return say("does_not_hold", claim=f"{left:g} {relation} {right:g}")
    for group in equal_sides(statement):
        known = [(side, value) for side in group if (value := evaluate(side, values)) is not None]
        for (one, left), (other, right) in combinations(known, 2):
            if not _agree(left, right, [one, other], values):
                return say("does_not_hold", claim=f"{left:g} = {right:g}")
    return None


def _agree(left: float, right: float, sides: Sequence[Tree | None], values: Values) -> bool:
    """A decimal may be rounded or cut at its last digit, and a percentage written either way."""
    pieces = [part for side in sides for part in parts(side)]
    slack = max(
        (10.0**-side.places for side in sides if isinstance(side, Figure) and side.places),
        default=0,
    )
    loose = 1e-2 if any(_may_be_rounded(part, values) for part in pieces) else 1e-9
    percent = any(isinstance(part, Operation) and part.operator == "%" for part in pieces)
    return any(
        math.isclose(left * scale, right, rel_tol=loose, abs_tol=max(0.99 * slack, 1e-12))
        for scale in ((1, 100, 0.01) if percent else (1,))
    )


def _may_be_rounded(part: Tree, values: Values) -> bool:
    match part:
        case Figure(places=places):
            return places > 2
        case Name(text=text):
            return not math.isclose(values[text], round(values[text], 1))
    return part.operator == "pi"
