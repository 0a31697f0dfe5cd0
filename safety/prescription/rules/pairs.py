"""十八反 and 十九畏."""

from collections.abc import Iterator, Mapping
from itertools import product

from knowledge.loader import Pack
from knowledge.prescribing import Family, pairs
from knowledge.schema.herb import Herb
from safety.prescription.records import Issue
from safety.prescription.rules.issues import Reporter

#: By the name to show, every herb that it may be.
Present = Mapping[str, tuple[Herb, ...]]


class PairRules:
    def __init__(self, pack: Pack) -> None:
        self._pairs = pairs(pack)
        self._paired = {name for pair in self._pairs for name in pair.one.herbs | pair.other.herbs}
        self._report = Reporter(pack)

    def check(self, given: Present, alongside: Present) -> Iterator[Issue]:
        """`alongside` is what the patient is said to take already."""
        present = {
            label: options
            for label, options in {**alongside, **given}.items()
            if any(herb.name in self._paired or herb.form_of in self._paired for herb in options)
        }
        for pair in self._pairs if len(present) > 1 else ():
            ones = _members(pair.one, present)
            for one, other in product(ones, _members(pair.other, present) if ones else {}):
                if one == other or (one not in given and other not in given):
                    continue
                is_sure = all(map(pair.one.holds, present[one])) and all(
                    map(pair.other.holds, present[other])
                )
                is_written = one in given and other in given
                yield self._report(
                    "incompatibility.pair",
                    pair.severity if is_sure and is_written else "review",
                    (one, other),
                    pair.source,
                    wording="incompatibility.pair" if is_sure else "incompatibility.maybe",
                    one=self._report.label("herbs", one),
                    other=self._report.label("herbs", other),
                    verse=pair.verse,
                )


def _members(family: Family, present: Present) -> list[str]:
    return [label for label, options in present.items() if any(map(family.holds, options))]
