"""Each item with its herb looked up and its amount turned into grams a day."""

from dataclasses import dataclass
from functools import cached_property

from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.prescribing import naming
from knowledge.schema.herb import Herb
from safety.prescription.reading.names import Forms
from safety.prescription.reading.order import Item, Part
from safety.prescription.reading.wording import wording
from safety.prescription.records import ReadHerb


@dataclass(frozen=True)
class Line:
    item: Item
    #: Every herb that it may be: none when unknown, several when ambiguous.
    options: tuple[Herb, ...]
    #: Herbs that come with it unweighed, as a coat or inside a made-up medicine.
    contents: tuple[Herb, ...]
    grams: float | None
    #: Grams by mouth in a day, and at one time where the text says so.
    daily: float | None
    at_once: float | None
    external: bool
    #: Taken whole, as powder or pill.
    swallowed: bool
    #: Steeped like tea, and not boiled.
    infused: bool
    #: The raw herb that its name stands for, when it was read as processed for want of a mark.
    if_raw: Herb | None
    #: A powder taken several times a day, whose weight may be for one time or for all.
    repeated: bool
    notes: tuple[str, ...]
    conversions: tuple[Text, ...]

    @cached_property
    def herb(self) -> Herb | None:
        return self.options[0] if len(self.options) == 1 else None

    @cached_property
    def label(self) -> str:
        return self.herb.name if self.herb else self.item.written

    @property
    def is_estimate(self) -> bool:
        return self.item.amount is not None and self.item.amount.unit == "count"

    @cached_property
    def record(self) -> ReadHerb:
        conversion = join(self.conversions, "；", "; ")
        return ReadHerb(
            text=self.item.text,
            name=self.herb.name if self.herb else None,
            grams=self.grams,
            note=" ".join(self.notes) or None,
            daily_grams=self.daily,
            conversion=conversion.zh or None,
            conversion_en=conversion.en or None,
        )


def figure(grams: float) -> str:
    """A number as people write it: 9, 1.5, 0.015."""
    return f"{grams:.4f}".rstrip("0").rstrip(".")


class Weigher:
    def __init__(self, pack: Pack) -> None:
        self._herbs = pack.herbs
        self._forms = Forms(pack)
        self._coats = naming(pack).coats
        self._swallowed = wording(pack).swallowed
        self._external_note = wording(pack).external_note
        self._say = pack.messages("prescription")

    def lines(self, parts: list[Part]) -> list[Line]:
        # A rate that follows the last part may be meant for them all.
        fastest = max(part.packets_a_day or 1 for part in parts)
        return [line for part in parts for line in self._lines(part, max(fastest, 1))]

    def _lines(self, part: Part, usual_rate: float) -> list[Line]:
        options = [
            tuple(self._herbs[herb] for herb in self._forms.herbs(item.name)) for item in part.given
        ]
        weights = [
            self._grams(item, herbs) for item, herbs in zip(part.given, options, strict=True)
        ]
        share = _batch_share(part, weights) if part.is_batch else part.packets_a_day or usual_rate
        return [
            self._line(part, share, *fields)
            for fields in zip(part.given, options, weights, strict=True)
        ]

    def _line(
        self,
        part: Part,
        share: float | None,
        item: Item,
        options: tuple[Herb, ...],
        grams: float | None,
    ) -> Line:
        external = item.external or part.is_external
        factor = part.times_a_day if item.per_intake else share
        daily = None if external or grams is None or not factor else round(grams * factor, 6)
        at_once = grams if item.per_intake or "at_one_go" in part.directions else None
        if part.is_batch and daily and part.times_a_day:
            at_once = daily / part.times_a_day
        conversions = self._conversions(item, grams)
        if daily is not None and factor != 1:
            key = "conversion.batch" if part.is_batch else "conversion.daily"
            conversions.append(self._say(key, grams=figure(daily)))
        is_assumed = self._forms.is_assumed(item.name)
        coats = [self._coats[mark.text] for mark in item.name.marks if mark.kind == "coats"]
        return Line(
            item=item,
            options=options,
            contents=tuple(self._herbs[h] for h in (*item.contents, *coats) if h in self._herbs),
            grams=grams,
            daily=daily,
            at_once=at_once,
            external=external,
            swallowed=part.is_swallowed
            or self._forms.is_powder(item.name)
            or not self._swallowed.isdisjoint(item.footnotes),
            infused="infused" in part.directions,
            if_raw=self._herbs[item.name.word.herbs[0]] if is_assumed else None,
            repeated="repeated" in part.directions
            and not part.directions & {"divided", "batch"}
            and (part.times_a_day or 1) > 1
            and not (item.per_intake or part.packets_a_day or part.intake),
            notes=(*item.footnotes, *([self._external_note] if external else [])),
            conversions=tuple(conversions),
        )

    def _grams(self, item: Item, options: tuple[Herb, ...]) -> float | None:
        if item.amount is None or not item.amount.value:
            return None
        each: float | None = 1
        if item.amount.unit == "count":
            each = options[0].piece_grams if len(options) == 1 else None
        return each and round(item.amount.value * each / item.shared_by, 6)

    def _conversions(self, item: Item, grams: float | None) -> list[Text]:
        if item.amount is None or grams is None:
            return []
        keys = [
            *([] if item.amount.unit == "metric" else [item.amount.unit]),
            *(["range"] if item.amount.is_range else []),
            *(["shared"] if item.shared_by > 1 else []),
        ]
        if not keys and not item.amount_text.startswith(figure(grams)):
            keys = ["metric"]
        values = {"amount": item.amount_text, "grams": figure(grams)}
        return [self._say(f"conversion.{key}", **values) for key in keys]


def _batch_share(part: Part, weights: list[float | None]) -> float | None:
    """How much of the batch is taken in a day. Unweighed herbs only make this too high."""
    total = sum(filter(None, weights))
    if not (total and part.times_a_day and part.intake and part.intake.is_weight):
        return None
    return part.intake.value * part.times_a_day / total
