"""What makes a premise unlikely without refuting it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from evaluation.bench.premises.algebra import Values, equal_sides, parts, quietly
from evaluation.bench.premises.latex import Figure, Name, Operation, Statement, Tree, figures
from evaluation.bench.wording import document
from knowledge.record import Record

#: Sums and products of the problem's numbers are tried only among so many of them.
_MOST_GIVEN = 30
#: A longer name is a word for a quantity, where a letter may stand for any number.
_LONGEST_SYMBOL = 3


class Numbers(Record):
    """`data/numbers.yaml`."""

    words: dict[str, list[float]]
    common: list[float]
    signed: list[str]


def negative(question: str, chains: Sequence[Statement], values: Values) -> str | None:
    """A quantity that is defined to be below zero, in a problem where nothing is."""
    if any(re.search(sign, question.lower()) for sign in _numbers().signed):
        return None
    below = (name for name, tree in _definitions(chains) if (quietly(tree, values) or 0) < 0)
    return next((name.text for name in below), None)


def circular(chains: Sequence[Statement]) -> str | None:
    """A quantity that is defined by itself."""
    return next((name.text for name, tree in _definitions(chains) if name in parts(tree)), None)


def strangers(
    question: str,
    premises: Sequence[str],
    parsed: Sequence[Sequence[Statement]],
    values: Values,
) -> Iterator[float | None]:
    """Each premise's first number that neither the problem nor a calculation accounts for."""
    known = _accounted_for(question)
    for premise, chains in zip(premises, parsed, strict=True):
        pieces = (part for chain in chains for side in chain.sides for part in parts(side))
        results = (quietly(part, values) for part in pieces if isinstance(part, Operation))
        known |= {abs(result) for result in results if result is not None}
        yield next((f.value for f in figures(premise) if not _is_among(f, known)), None)


def _definitions(chains: Sequence[Statement]) -> Iterator[tuple[Name, Tree | None]]:
    for name, *others in (group for chain in chains for group in equal_sides(chain)):
        if isinstance(name, Name) and len(name.text) > _LONGEST_SYMBOL:
            yield from ((name, other) for other in others)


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
