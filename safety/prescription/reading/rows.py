"""The rows of a table."""

import math
from collections.abc import Mapping

from knowledge.schema.herb import Herb
from safety.prescription.reading.amounts import Amount
from safety.prescription.reading.names import Name
from safety.prescription.reading.order import Item
from safety.prescription.reading.reader import PrescriptionReader
from safety.prescription.reading.vocabulary import Word
from safety.prescription.records import Dose


def read_row(
    dose: Dose, reader: PrescriptionReader, herbs: Mapping[str, Herb]
) -> tuple[list[Item], list[str]]:
    """Its items, and its footnote if that was not understood. No other row can change them."""
    items, unread = _named(dose.name, reader, herbs), []
    for item in items:
        if dose.grams is not None and 0 < dose.grams < math.inf:
            item.amount, item.amount_text = Amount("metric", dose.grams), f"{dose.grams:g}g"
        item.text = f"{dose.name} {item.amount_text}".strip()
        if dose.note and not _annotate(item, dose.note, reader):
            unread.append(dose.note)
    return items, unread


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
            understood &= reader.prose.is_direction(token.text)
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
