"""A prescription's rows, from a table's cells or from pasted text."""

from collections.abc import Sequence

from knowledge.errors import InputError
from knowledge.messages import Catalogue
from safety.prescription.checker import Checker
from safety.prescription.lines import Line
from safety.prescription.reading.order import Order
from safety.prescription.records import Dose

#: A name, then grams and a footnote, as a table gives them: text, numbers or blanks.
Cells = Sequence[object]
_LONGEST_CELL = 100


def doses_of_rows(rows: Sequence[Cells], checker: Checker, say: Catalogue) -> list[Dose]:
    """Blank rows are skipped. A name that is not known is kept, and the check reports it."""
    doses = []
    for count, row in enumerate(rows, 1):
        name, amount, note = (_text(cell) for cell in (*row, None, None, None)[:3])
        if any(len(cell) > _LONGEST_CELL for cell in (name, amount, note)):
            words = max(name, amount, note, key=len)[:20]
            raise InputError("unreadable_edit", say("edit.unread", words=words))
        if not name and (amount or note):
            raise InputError("unreadable_edit", say("edit.nameless", row=count))
        grams = _grams(amount, checker)
        if amount and not grams:
            raise InputError("unreadable_edit", say("edit.row", row=count, words=amount))
        if name:
            doses.append(Dose(name=name, grams=grams, note=note or None))
    return doses


def doses_of_text(
    text: str, checker: Checker, say: Catalogue
) -> tuple[list[Dose], float | None, float]:
    """The rows, the number of packets if it is stated, and the packets a day."""
    order = checker.read(text)
    parts = order.visits[0]
    rates = {part.packets_a_day or 1 for part in parts if part.items and not part.is_external}
    if not _fits_a_table(order) or len(rates) > 1:
        raise InputError("not_editable", say("edit.not_a_table"))
    doses = [_dose(line, checker) for line in checker.weigher.lines(parts)]
    doses += [Dose(name=words, grams=None) for words in (*order.unread, *order.unclear) if doses]
    packets = next((part.packets for part in parts if part.packets), None)
    return doses, packets, max(rates, default=1)


def _fits_a_table(order: Order) -> bool:
    by_intake = any(
        part.is_swallowed or part.intake for part in order.visits[0] if not part.is_external
    )
    by_intake = by_intake or any(item.per_intake for item in order.items)
    return len(order.visits) == 1 and not by_intake and not order.unlisted


def _dose(line: Line, checker: Checker) -> Dose:
    item = line.item
    is_toxic = any(herb.toxicity for herb in line.options)
    is_doubtful = item.shared_by > 1 or (
        is_toxic and (line.is_estimate or (line.repeated and line.swallowed))
    )
    return Dose(
        name=checker.reader.forms.label(item.name) if line.herb else item.written,
        grams=None if is_doubtful else line.grams,
        note=" ".join(line.notes) or None,
    )


def _text(cell: object) -> str:
    # A table library gives an empty cell as NaN.
    return "" if cell is None or cell != cell else str(cell).strip()


def _grams(text: str, checker: Checker) -> float | None:
    tokens = checker.reader.scanner.scan(text)
    if len(tokens) != 1 or (tokens[0].start, tokens[0].end) != (0, len(text)):
        return None
    amount = tokens[0].amount
    is_weight = amount and (amount.is_weight or amount.unit == "bare") and not amount.is_range
    return amount.value if amount and is_weight else None
