"""An order from the rows of a table."""

import math
from collections.abc import Mapping, Sequence

from knowledge.schema.herb import Herb
from safety.prescription.reading.amounts import Amount
from safety.prescription.reading.names import Name
from safety.prescription.reading.order import Item, Order
from safety.prescription.reading.parser import PrescriptionReader
from safety.prescription.reading.vocabulary import Word
from safety.prescription.records import Dose


def order_of(
    doses: Sequence[Dose],
    packets_a_day: float,
    reader: PrescriptionReader,
    herbs: Mapping[str, Herb],
) -> Order:
    """Each row is read by itself, so that no cell can change what another row means."""
    order = Order()
    part = order.visits[0][0]
    part.packets_a_day = packets_a_day
    for dose in doses:
        for item in _named(dose.name, reader, herbs):
            if dose.grams is not None and 0 < dose.grams < math.inf:
                item.amount, item.amount_text = Amount("metric", dose.grams), f"{dose.grams:g}g"
            item.text = f"{dose.name} {item.amount_text}".strip()
            if dose.note and not _annotate(item, dose.note, reader):
                order.unread.append(dose.note)
            part.items.append(item)
    return order


def _named(written: str, reader: PrescriptionReader, herbs: Mapping[str, Herb]) -> list[Item]:
    if written in herbs:
        return [Item(written, written, Name(Word("herb", written, (written,)), is_exact=True))]
    tokens = reader.scanner.scan(written)
    name = tokens[0].name if len(tokens) == 1 else None
    if name:
        names = name.split()
        return [Item(written, written, one, shared_by=len(names)) for one in names]
    formula = reader.prose.formula(written)
    contents = tuple(formula.herbs) if formula else ()
    return [Item(written, written, Name(Word("prose", written)), contents=contents)]


def _annotate(item: Item, note: str, reader: PrescriptionReader) -> bool:
    """Applies a footnote, and says whether all of it was understood."""
    understood = True
    for token in reader.scanner.scan(note):
        if token.kind == "footnote":
            item.footnotes.append(token.meaning)
        elif token.word and token.kind == "mark":
            item.name = item.name.marked(token.word)
        elif token.kind in ("wash", "external"):
            item.external = True
        elif token.kind == "prose":
            item.footnotes += reader.prose.footnotes_within(token.text)
            understood &= reader.prose.is_understood(token.text)
        else:
            understood &= token.kind in (
                "figure",
                "filler",
                "oral",
                "comma",
                "pause",
                "open",
                "close",
            )
    return understood
