"""Formulas that are given by name, without their herbs being written out."""

from collections.abc import Iterator

from safety.prescription.reading.prose import ProseReader
from safety.prescription.reading.row import Row
from safety.prescription.reading.tokens import Token


def mark_titles(row: Row, prose: ProseReader) -> None:
    """Finds the titles of formulas that the pack does not hold."""
    for index in row.places("prose"):
        if prose.is_title(row.tokens[index].text):
            row.tokens[index].kind = "title"


def unlisted_formulas(
    row: Row, prose: ProseReader, listed: set[str], removed: set[str]
) -> Iterator[tuple[Token, tuple[str, ...]]]:
    """小柴胡汤加附子 gives that formula's herbs too. Each title, with those that are known."""
    first_herb = min(row.places("herb"), default=len(row.tokens))
    list_starts = [
        place for place in row.places("colon") if row.kind(place + 1) in ("herb", "line")
    ]
    last_list = max(list_starts, default=-1)
    for index in row.places("title"):
        token = row.tokens[index]
        is_edited = row.next_kind(index, ("comma",)) in ("add", "remove")
        is_added = row.kind(index - 1) == "add" or index > first_herb
        is_given = is_edited or (is_added and row.kind(index + 1) not in ("heading", "colon"))
        is_spared = row.kind(index - 1) in ("past", "avoid", "remove")
        if not is_given or is_spared or index < last_list or prose.is_varied(token.text):
            continue
        formula = prose.formula(token.text)
        herbs = tuple(herb for herb in formula.herbs if herb not in removed) if formula else ()
        if 2 * len(listed.intersection(herbs)) <= len(herbs):
            yield token, herbs
