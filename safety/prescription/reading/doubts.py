"""Finds the prose that may be a herb or bear on a dose, so that it ends in a review."""

from safety.prescription.reading.names import Name
from safety.prescription.reading.prose import ProseReader
from safety.prescription.reading.roles import last_title_line
from safety.prescription.reading.row import BEFORE_AMOUNT, BRACKETS, BREAKS, Row
from safety.prescription.reading.vocabulary import Word


def mark_doubts(row: Row, prose: ProseReader) -> None:
    """Turns such tokens into unknown herbs, `unread` words or `unclear` directions."""
    _find_unknown_herbs(row, prose)
    if herbs := row.places("herb"):
        _doubt_lead(row, herbs[0], prose)
        _doubt_rest(row, herbs, prose)


def _find_unknown_herbs(row: Row, prose: ProseReader) -> None:
    """Prose with an amount after it is a herb, unless it is still the patient's story."""
    known = [index for index in row.places("herb") if row.amount_after(index)]
    first, last = min(known, default=len(row.tokens)), max(known, default=-1)
    heading = last_title_line(row, first)
    closing = next((place for place in row.places("stop") if place > last), len(row.tokens))
    for index in row.places("prose", "title"):
        token, amount = row.tokens[index], row.amount_after(index)
        if not amount or not amount.amount or _is_no_name(row, index):
            continue
        is_drug = not first < index < closing and prose.is_clinical(token.text)
        is_story = index < heading and (
            prose.is_understood(token.text)
            or not prose.is_short(token.text)
            or row.kind(index - 1) in ("past", "taking")
        )
        is_dose = amount.amount.is_weight or first < index < last or token.kind == "title"
        if is_drug or is_story or prose.patterns.measured.search(token.text):
            amount.kind = "figure"
        elif is_dose or (index > first and not prose.is_understood(token.text)):
            token.kind, token.name = "herb", Name(Word(token.kind, token.text))


def _is_no_name(row: Row, index: int) -> bool:
    """Whether it is a footnote, as in 石膏(大块)30g, or leads to 每次3g."""
    inside = ("prose", "footnote", "mark", "figure", "comma", "pause", "filler")
    between = row.tokens[index : row.after(index, BEFORE_AMOUNT)]
    is_intake = row.kind(index) == "prose" and any(one.kind == "per_intake" for one in between)
    return is_intake or row.next_kind(index, inside) == "close"


def _doubt_lead(row: Row, first: int, prose: ProseReader) -> None:
    """Prose just before the first herb may be the real start of the list."""
    while row.kind(place := row.before(first, ("pause", "comma", "line"))) == "prose":
        text = row.tokens[place].text
        # After a comma, a figure or 过敏史：, it goes on with the story.
        is_story = row.last_kind(place, ("colon",)) in ("comma", "figure", "allergy")
        in_list = row.kind(place + 1) in ("herb", "unread", "pause") and (
            not is_story or text.isascii()
        )
        could_be_herb = prose.is_short(text) and (in_list or prose.is_herb_like(text))
        if not could_be_herb or prose.is_understood(text):
            return
        row.tokens[place].kind, first = "unread", place


def _doubt_rest(row: Row, herbs: list[int], prose: ProseReader) -> None:
    listed = {
        herb for index in herbs if (name := row.tokens[index].name) for herb in name.word.herbs
    }
    for index in range(herbs[0], len(row.tokens)):
        token = row.tokens[index]
        if token.kind != "prose":
            continue
        if prose.patterns.more.search(token.text):
            token.kind = "unclear"
            continue
        named = prose.herbs_named(token.text)
        # 方中党参益气 only explains a herb of the list.
        explains = named and not prose.is_herb_like(token.text) and row.kind(index - 1) in BREAKS
        if any(listed.isdisjoint(options) for options in named):
            token.kind = "unread"
        elif not (explains and index > herbs[-1]) and not prose.is_understood(token.text):
            before = row.last_kind(index, (*BREAKS, *BRACKETS, "footnote"))
            goes_on = before in ("herb", "amount", "unread", "add") and prose.is_short(token.text)
            if index < herbs[-1] or goes_on or prose.is_herb_like(token.text):
                token.kind = "unread"
