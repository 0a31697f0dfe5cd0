"""The statistical anchor: which findings went with which elements in a sample of cases."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from knowledge.messages import Catalogue, Text
from knowledge.schema.judging import ElementCounts, Statistics

#: A case's findings, and the elements of its syndrome.
Sample = tuple[Collection[str], Collection[str]]

_FEWEST_CASES = 5
#: How many standard errors above the prior a finding must put an element. Thousands of
#: pairs are tested, so the bar is high.
_SIGNIFICANCE = 3.3
#: Cases at the prior that are added to every count, so that a small one says little.
_SMOOTHING = 6
#: The sample never says more than theory's slightest sign.
_MOST = 0.3


def count(samples: Sequence[Sample], source: Sequence[str], bias: Text) -> Statistics:
    """An anchor from differentiated cases, such as a clinic's own."""
    with_sign = Counter(term for terms, _ in samples for term in set(terms))
    elements = {}
    for name in sorted({name for _, names in samples for name in names}):
        cases = [set(terms) for terms, names in samples if name in names]
        together = Counter(term for terms in cases for term in terms)
        signs = {
            term: (both, with_sign[term])
            for term, both in sorted(together.items(), key=lambda pair: (-pair[1], pair[0]))
            if _is_telling(both, with_sign[term], len(cases) / len(samples))
        }
        elements[name] = ElementCounts(cases=len(cases), signs=signs)
    return Statistics(
        source=tuple(source),
        sample_size=len(samples),
        bias=bias.zh,
        bias_en=bias.en,
        elements=elements,
    )


def _is_telling(both: int, total: int, prior: float) -> bool:
    error = math.sqrt(total * prior * (1 - prior))
    return both >= _FEWEST_CASES and both - total * prior > _SIGNIFICANCE * error


def weights(anchor: Statistics) -> dict[str, dict[str, float]]:
    """By term, then by element: from the logarithm of how much the finding raises the prior."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for name, counts in anchor.elements.items():
        prior = counts.cases / anchor.sample_size
        for term, (both, total) in counts.signs.items():
            lift = (both + _SMOOTHING * prior) / (total + _SMOOTHING) / prior
            if lift > 1:
                found[term][name] = _MOST * min(1, math.log(lift))
    return dict(found)


def describe(anchor: Statistics, term: str, element: Text, say: Catalogue) -> Text:
    counts = anchor.elements[element.zh]
    both, total = counts.signs[term]
    prior = counts.cases / anchor.sample_size
    return say(
        "statistic", size=anchor.sample_size, both=both, all=total, element=element, prior=prior
    )
