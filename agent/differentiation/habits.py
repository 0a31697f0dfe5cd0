"""What a clinic's own anchor says of a formula. It orders eligible formulas, and adds none."""

import math
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from agent.differentiation.options import Option
from agent.differentiation.workup import Knowledge, Workup
from knowledge.labels import Labels
from knowledge.messages import Text, join
from knowledge.schema.anchor import Anchor, Counts

#: What a formula gains, as a share of the best one's merit, if the clinic always gives it for the
#: syndrome, always gives it for each of the patient's signs, or always gives all its herbs.
_BY_SYNDROME, _BY_SIGNS, _BY_HERBS = 1.2, 1.0, 1.0
#: Merits span orders of magnitude, so the gains are added to this root of them.
_STEEPNESS = 4
#: Cases without the formula that are added to every count, so that a small one says little.
_SMOOTHING = 6
#: One sign, or a few herbs, go with nearly any formula.
_FEWEST, _LEAST_HERB_SHARE = 2, 0.5
_SHOWN = 3


class _Ground(NamedTuple):
    gain: float
    #: A key of the catalogue.
    message: str
    table: str
    #: By name in `table`, the cases that agree and all that were counted.
    counts: Mapping[str, tuple[int, int]]


class Habits:
    """With the shipped anchor it leaves every merit as it is, and gives no reason."""

    def __init__(self, workup: Workup, knowledge: Knowledge) -> None:
        self._workup = workup
        self._pack = knowledge.pack
        self._anchor = knowledge.anchor if isinstance(knowledge.anchor, Anchor) else None

    def ordered(self, syndrome: str, options: list[Option]) -> list[Option]:
        """`options` come best first, and so does the result."""
        if not self._anchor:
            return options

        def raised(option: Option) -> Option:
            gain = sum(ground.gain for ground in self._grounds(syndrome, option.formulas[0]))
            best = options[0].merit
            standing = math.pow(option.merit / best, 1 / _STEEPNESS) + gain
            return option._replace(merit=best * standing**_STEEPNESS)

        return sorted(map(raised, options), key=lambda option: -option.merit)

    def reason(self, syndrome: str, formula: str) -> Text | None:
        """The counts that raised the formula most, and a warning of their bias."""
        if not self._anchor or not (grounds := list(self._grounds(syndrome, formula))):
            return None
        ground = max(grounds, key=lambda ground: ground.gain)
        say, label = self._pack.messages("revision"), Labels(self._pack)
        counts = join(
            say("habit.count", name=label(ground.table, name), both=both, all=total)
            for name, (both, total) in islice(ground.counts.items(), _SHOWN)
        )
        said = say(ground.message, syndrome=label("syndromes", syndrome), counts=counts)
        return say("habit", ground=said, size=self._anchor.sample_size)

    def _grounds(self, syndrome: str, formula: str) -> Iterator[_Ground]:
        if not (anchor := self._anchor):
            return
        if given := _among(anchor.syndrome_to_formula.get(syndrome), [formula]):
            yield _Ground(_BY_SYNDROME * _share(given, 1), "habit.syndrome", "formulas", given)

        signs = {clue.term for clue in self._workup.evidence.clues} & anchor.sign_to_formula.keys()
        shown = {
            sign: pair
            for sign in sorted(signs, key=lambda sign: (-anchor.sign_to_formula[sign].cases, sign))
            for pair in _among(anchor.sign_to_formula[sign], [formula]).values()
        }
        if len(shown) >= _FEWEST:
            yield _Ground(_BY_SIGNS * _share(shown, len(signs)), "habit.signs", "findings", shown)

        herbs = self._pack.formulas[formula].herbs
        usual = _among(anchor.syndrome_to_herbs.get(syndrome), herbs)
        if len(usual) >= max(_FEWEST, _LEAST_HERB_SHARE * len(herbs)):
            yield _Ground(_BY_HERBS * _share(usual, len(herbs)), "habit.herbs", "herbs", usual)


def _among(counts: Counts | None, names: Collection[str]) -> dict[str, tuple[int, int]]:
    if counts is None:
        return {}
    return {name: (both, counts.cases) for name, both in counts.outcomes.items() if name in names}


def _share(counts: Mapping[str, tuple[int, int]], of: int) -> float:
    return sum(both / (total + _SMOOTHING) for both, total in counts.values()) / of
