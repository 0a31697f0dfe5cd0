"""What could not be read, or was not written. None of it may pass."""

from collections.abc import Iterator

from knowledge.loader import Pack
from safety.prescription.lines import Line
from safety.prescription.reading.order import Order
from safety.prescription.records import Issue
from safety.prescription.rules.issues import Reporter

_LONGEST_QUOTE = 40


class Completeness:
    def __init__(self, pack: Pack) -> None:
        self._report = Reporter(pack)

    def of_order(self, order: Order) -> Iterator[Issue]:
        if not order.items:
            yield self._report("unknown_herb.none", "review", ())
        for words in order.unread:
            yield self._report("unknown_herb.unread", "review", [words[:_LONGEST_QUOTE]])
        for words in order.unclear:
            yield self._report("unclear_dose.unread", "review", [words[:_LONGEST_QUOTE]])
        for title in order.unlisted:
            yield self._report("unknown_herb.unlisted", "review", [title[-_LONGEST_QUOTE:]])
        for part in (part for parts in order.visits for part in parts):
            if part.packets_at_once and not part.times_a_day:
                yield self._report("unclear_dose.times", "review", ())
            lasts = (part.packets or 0) / (part.packets_a_day or 1)
            if part.days and part.days < lasts and not part.is_external:
                yield self._report("unclear_dose.days", "review", ())
            if part.intake and part.intake.is_weight and not (part.is_batch or part.is_external):
                yield self._report("unclear_dose.intake", "review", ())

    def of_line(self, line: Line) -> Iterator[Issue]:
        yield from self._identity(line)
        if doubt := _doubt_about_dose(line):
            rule = f"unclear_dose.{doubt}"
            yield self._report(rule, "review", [line.label], amount=line.item.amount_text)

    def _identity(self, line: Line) -> Iterator[Issue]:
        written = [line.item.written[:_LONGEST_QUOTE]]
        if line.contents:
            inside = self._report.label.listed("herbs", (herb.name for herb in line.contents))
            yield self._report("unknown_herb.compound", "review", written, contents=inside)
        elif not line.options:
            yield self._report("unknown_herb.unknown", "review", written)
        elif not line.herb:
            options = self._report.label.either("herbs", (herb.name for herb in line.options))
            yield self._report("unknown_herb.ambiguous", "review", written, options=options)
        elif line.if_raw:
            source = ["toxic-drugs"]
            yield self._report(
                "preparation.assumed", "review", [line.label], source, typed=written[0]
            )
        elif line.herb.toxicity in ("toxic", "severe") and not line.herb.monograph:
            yield self._report(
                "unknown_herb.no_monograph", "review", [line.label], line.herb.source
            )


def _doubt_about_dose(line: Line) -> str | None:
    item = line.item
    is_toxic = any(herb.toxicity for herb in line.options)
    if item.amount is None or not item.amount.value:
        return None if item.amount and line.external and not is_toxic else "missing"
    if item.shared_by > 1:
        return "shared"
    if line.is_estimate and (is_toxic or line.grams is None):
        return "count"
    if is_toxic and line.repeated and line.swallowed:
        return "repeated"
    if is_toxic and (item.name.has("granules") or item.amount.unit == "volume"):
        return "not_grams"
    return "daily" if line.daily is None and not line.external else None
