"""Ceilings, routes and footnotes: what is wrong with an amount, whoever takes it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from knowledge.loader import Pack
from knowledge.prescribing import Severity, limits
from knowledge.schema.herb import Herb
from safety.prescription.lines import Line, figure
from safety.prescription.reading.wording import wording
from safety.prescription.records import Issue
from safety.prescription.rules.issues import Reporter

#: Pieces vary so much in weight that only a count far above the ceiling means anything.
_COUNT_ALLOWANCE = 2
_ROUNDING = 1e-6

Taken = tuple[Herb, Line]


class DoseRules:
    def __init__(self, pack: Pack) -> None:
        self._herbs = pack.herbs
        self._limits = limits(pack)
        self._boil_first = wording(pack).boil_first
        self._add_last = wording(pack).add_last
        self._report = Reporter(pack)

    def is_strict(self, herb: Herb) -> bool:
        """Whether its ceiling blocks."""
        return self._limits.strict.holds(herb)

    def ceiling(self, herb: Herb, *, swallowed: bool = False, fresh: bool = False) -> float | None:
        """The most that an adult takes in a day."""
        usual = herb.other_doses.get(self._limits.fresh_purpose) if fresh else None
        powder = herb.powder_dose if swallowed else None
        allowed = powder or usual or herb.dose or herb.powder_dose
        return allowed[1] if allowed else None

    def check(self, lines: Sequence[Line]) -> Iterator[Issue]:
        known = [(line.herb, line) for line in lines if line.herb]
        yield from self._check(known)
        for line in lines:
            if len(line.options) > 1:
                yield from self._whichever_it_is(line)
        aconites = {
            herb.name for herb, line in known if self._is_aconite(herb) and not line.external
        }
        if len(aconites) > 1:
            source = self._limits.aconites.source
            yield self._report("overdose.aconites", "review", sorted(aconites), source)

    def _whichever_it_is(self, line: Line) -> Iterator[Issue]:
        blocks = [
            [issue for issue in self._check([(herb, line)]) if issue.severity == "block"]
            for herb in line.options
        ]
        if all(blocks):
            yield from blocks[0]

    def _check(self, taken: list[Taken]) -> Iterator[Issue]:
        same_herb: dict[str, list[Taken]] = defaultdict(list)
        for herb, line in taken:
            if line.external:
                yield from self._on_skin(herb, line)
                continue
            ceiling = self._ceiling(herb, line)
            if ceiling is None or herb.toxicity or herb.powder_intake:
                yield from self._by_mouth(herb, line)
            if line.daily and ceiling:
                same_herb[self.summed_as(herb)].append((herb, line))
        for group in same_herb.values():
            yield from self._against_ceiling(group)

    def summed_as(self, herb: Herb) -> str:
        """The herb whose allowance this form draws on."""
        return herb.name if herb.name in self._limits.never_summed else herb.form_of or herb.name

    def _ceiling(self, herb: Herb, line: Line) -> float | None:
        return self.ceiling(herb, swallowed=line.swallowed, fresh=line.item.name.has("fresh"))

    def _against_ceiling(self, group: list[Taken]) -> Iterator[Issue]:
        """Forms with different ceilings each use up their share of one allowance."""
        ceilings = [self._ceiling(herb, line) or 0 for herb, line in group]
        used = sum(
            (line.daily or 0) / ceiling / (_COUNT_ALLOWANCE if line.is_estimate else 1)
            for (_, line), ceiling in zip(group, ceilings, strict=True)
        )
        if used <= 1 + _ROUNDING:
            return
        herbs = [herb for herb, _ in group]
        is_strict = any(map(self.is_strict, herbs))
        yield self._report(
            "overdose.ceiling",
            "block" if is_strict else "review",
            [herb.name for herb in herbs],
            herbs[0].source,
            wording="overdose.strict" if is_strict else "overdose.usual",
            overridable=not any(map(self._limits.controlled.holds, herbs)),
            grams=figure(sum(line.daily or 0 for _, line in group)),
            ceiling=figure(min(ceilings)),
        )

    def _by_mouth(self, herb: Herb, line: Line) -> Iterator[Issue]:
        def report(rule: str, severity: Severity = "review", **values: object) -> Issue:
            free = severity == "review" or not self._limits.controlled.holds(herb)
            return self._report(
                rule, severity, [herb.name], herb.source, wording=None, overridable=free, **values
            )

        if self._ceiling(herb, line) is None:
            if herb.route == "external" and herb.toxicity:
                yield report("overdose.not_oral", "block")
            else:
                yield report(
                    "route.not_oral" if herb.route == "external" else "unclear_dose.no_range"
                )
        elif herb.route == "pill" and herb.toxicity and not line.swallowed:
            yield report("preparation.pill")
        elif self._is_aconite(herb) and not line.swallowed:
            notes = line.item.footnotes
            if line.infused or self._boil_first not in notes or self._add_last in notes:
                yield report("preparation.boil_first")
        elif self._is_aconite(herb) and herb.route != "pill":
            yield report("preparation.unboiled")
        most = herb.powder_intake[1] if herb.powder_intake and line.swallowed else None
        if most and line.at_once and line.at_once > most + _ROUNDING:
            severity: Severity = "block" if self.is_strict(herb) else "review"
            yield report(
                "overdose.intake", severity, grams=figure(line.at_once), ceiling=figure(most)
            )

    def _on_skin(self, herb: Herb, line: Line) -> Iterator[Issue]:
        is_large = (line.grams or 0) > (self.ceiling(herb) or 0)
        if herb.toxicity in ("toxic", "severe") or (
            is_large and herb.name in self._limits.strict.herbs
        ):
            yield self._report("route.absorbed", "review", [herb.name], ["review-notes"])

    def _is_aconite(self, herb: Herb) -> bool:
        return self._limits.aconites.holds(herb)
