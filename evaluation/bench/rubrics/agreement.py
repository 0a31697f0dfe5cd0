"""How far the judges agree with each other, and with physicians."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from evaluation.bench.benchmark import Results, arm_label
from evaluation.bench.confusion import Confusion
from evaluation.bench.report import Line
from evaluation.bench.rubrics.outcome import RubricOutcome, Verdicts
from evaluation.bench.statistics import correlations
from evaluation.bench.wording import word
from knowledge.messages import Text, join

#: One rater's verdicts, by case.
Rated = Mapping[str, Verdicts]
#: Two raters' verdicts on the criteria that both could judge.
Pairs = list[tuple[bool, bool]]

#: Fewer models than this have no ranking to speak of.
_FEWEST_RANKED = 3


def agreement(
    results: Results[RubricOutcome],
    labels: Mapping[str, Mapping[str, Rated]],
    judges: Sequence[str],
) -> Iterator[Line]:
    """On each arm's first repetition, ranking its cases; then over all arms, ranking them."""
    pooled: dict[Text, dict[str, Pairs]] = defaultdict(lambda: defaultdict(list))
    for arm, (run, *_) in results.items():
        raters = dict(_raters(run, labels.get(arm, {}), judges))
        for one, other in combinations(raters, 2):
            shared = (id for id in raters[one] if id in raters[other])
            by_case = [
                pairs for id in shared if (pairs := _pairs(raters[one][id], raters[other][id]))
            ]
            if by_case:
                yield {"arm": arm_label(arm), "raters": _both(one[1], other[1])} | _measured(
                    by_case
                )
                pooled[_both(one[0], other[0])][arm] += (p for pairs in by_case for p in pairs)
    for raters_label, by_arm in pooled.items():
        if len(by_arm) >= _FEWEST_RANKED:
            labelled: Line = {"arm": word("all_arms"), "raters": raters_label}
            yield labelled | _measured(list(by_arm.values()))


def _raters(
    run: Mapping[str, RubricOutcome], labels: Mapping[str, Rated], judges: Sequence[str]
) -> Iterator[tuple[tuple[Text, Text | str], Rated]]:
    """Each with its role, which is the same in every arm, and its own name."""
    first, second = word("rater.first"), word("rater.second")
    yield (first, first), {id: outcome.verdicts or () for id, outcome in run.items()}
    if judges[1:]:
        yield (second, judges[1]), {id: outcome.second or () for id, outcome in run.items()}
    for name, rated in labels.items():
        yield (word("rater.physicians"), name), rated


def _pairs(ours: Verdicts, theirs: Verdicts) -> Pairs:
    if len(ours) != len(theirs):
        return []
    return [(a, b) for a, b in zip(ours, theirs, strict=True) if a is not None and b is not None]


def _measured(groups: Sequence[Pairs]) -> Line:
    confusion = Confusion.of(pair for pairs in groups for pair in pairs)
    ours, theirs = (
        [sum(p[side] for p in pairs) / len(pairs) for pairs in groups] for side in (0, 1)
    )
    ranks = correlations(ours, theirs)
    return {
        "verdicts": confusion.size,
        "agreed": (confusion.tp + confusion.tn) / confusion.size,
        "macro_f1": confusion.macro_f1,
        "spearman": ranks["spearman"],
        "kendall": ranks["kendall"],
    }


def _both(one: Text | str, other: Text | str) -> Text:
    return join((one, other), " ↔ ", " ↔ ")
