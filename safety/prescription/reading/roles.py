"""Settles which herb names are ingredients, and which are only spoken of.

Each step changes token kinds in place. When in doubt a name stays an ingredient.
"""

from dataclasses import replace

from safety.prescription.reading.row import BRACKETS, Row
from safety.prescription.reading.wording import Prose

#: What the names after each cue become.
_SCOPES = {"remove": "removed", "avoid": "mention", "past": "mention", "taking": "alongside"}
_LISTED = ("herb", "amount", "each", "footnote", "pause", "comma", *BRACKETS)


def assign_roles(row: Row, patterns: Prose) -> None:
    _break_at_list_marks(row)
    _spare_titles(row)
    _spare_allergens(row, patterns)
    _apply_cues(row)
    _spare_story(row, patterns)
    _put_amounts_last(row)


def _break_at_list_marks(row: Row) -> None:
    """The 1. 2. 3. of a numbered list are no doses."""
    expected = 1
    for index, token in enumerate(row.tokens):
        if not token.amount or token.amount.unit != "bare" or not token.text.isdigit():
            continue
        starts_line = row.last_kind(index, ("open",)) in ("edge", "line")
        is_marked = row.kind(index + 1) in ("comma", "pause", "close")
        follows_name = row.last_kind(index, ("colon", *BRACKETS)) == "herb"
        counts_on = token.amount.value == expected and (expected > 1 or not follows_name)
        leads = row.next_kind(index, ("comma", "pause", "close")) in ("herb", "prose", "oral")
        if leads and (starts_line or (is_marked and counts_on)):
            row.tokens[index] = replace(token, kind="pause", amount=None)
            expected = int(token.amount.value) + 1


def _spare_titles(row: Row) -> None:
    """桂枝加附子汤 is one title, though its parts are words too."""
    for index in row.places("title"):
        start = index
        while row.kind(start - 1) in ("herb", "add", "remove") and row.touches_next(start - 1):
            start -= 1
        if row.kind(start) == "herb" and row.kind(start - 1) != "amount":
            for token in row.tokens[start:index]:
                token.kind = "mention"


def _spare_allergens(row: Row, patterns: Prose) -> None:
    for index in row.places("allergy", "prose"):
        if not patterns.allergy.search(row.tokens[index].text):
            continue
        place = row.before(index, ("filler", "each"))
        while row.kind(place) == "herb":
            row.tokens[place].kind = "mention"
            place = row.before(place, ("pause",))
        if row.kind(index + 1) in ("colon", "change"):
            _cover(row, index + 2, "mention")


def _apply_cues(row: Row) -> None:
    last_herb = max(row.places("herb"), default=-1)
    last_heading = max((place for place in row.places("heading") if place < last_herb), default=-1)
    has_begun = False
    for index, token in enumerate(row.tokens):
        has_begun = has_begun or (token.kind == "herb" and row.amount_after(index) is not None)
        role = _SCOPES.get(token.kind)
        if role is None or (role == "alongside" and has_begun):
            continue
        if role == "removed" and is_conditional(row, index):
            role = "mention"
        # Weighed herbs are history only if the prescription itself is still to come.
        if token.kind in ("past", "taking") and not has_begun and index < last_heading:
            _cover_weighed(row, row.after(index, ("colon",)), role)
        else:
            _cover(row, index + 1, role)


def is_conditional(row: Row, index: int) -> bool:
    """Whether words stand before a change, as in 痛止，去细辛: until then, the herb is given."""
    return row.last_kind(index, ("comma", "pause", "filler", "figure")) in ("prose", "unread")


def _spare_story(row: Row, patterns: Prose) -> None:
    """Unweighed names in the story before 处方：, or that go on from 忌萝卜、 or 喜食生姜、."""
    weighed = (place for place in row.places("herb") if row.amount_after(place))
    heading = last_title_line(row, next(weighed, 0))
    for index in row.places("herb"):
        if index < heading:
            row.tokens[index].kind = "mention"
    for index in row.places("prose"):
        if row.kind(index + 1) in ("pause", "herb") and patterns.food.search(
            row.tokens[index].text
        ):
            _cover(row, index + 1, "mention")


def last_title_line(row: Row, before: int) -> int:
    """The last heading with a colon, such as 处方：, before an index; -1 if there is none."""
    headings = (place for place in row.places("heading") if row.kind(place + 1) == "colon")
    return max((place for place in headings if place < before), default=-1)


def is_recalled(row: Row) -> bool:
    """Whether all the herbs stand in one list after a 曾服."""
    herbs = row.places("herb")
    is_told = bool(herbs) and row.last_kind(herbs[0], ("colon",)) in ("past", "taking")
    return is_told and row.after(herbs[0], _LISTED) > herbs[-1]


def _cover(row: Row, start: int, role: str) -> None:
    """Gives `role` to the unweighed herbs listed from `start` on."""
    end = row.after(start - 1, ("herb", "pause"))
    herbs = [index for index in range(start, end) if row.kind(index) == "herb"]
    if herbs and (amount := row.amount_after(herbs[-1])):
        if role == "removed" and len(herbs) == 1:
            # 减附子3g may lower the dose or drop the herb.
            amount.kind, role = "unclear", "mention"
        else:
            herbs = herbs[:-1][:1] if row.kind(end) == "each" else herbs[:-1]
    for index in herbs:
        row.tokens[index].kind = role


def _cover_weighed(row: Row, start: int, role: str) -> None:
    for token in row.tokens[start : row.after(start - 1, _LISTED)]:
        token.kind = {"herb": role, "amount": "figure"}.get(token.kind, token.kind)


def _put_amounts_last(row: Row) -> None:
    """Reorders a list that is written as 9g Ban Xia, 6g Chen Pi."""
    herbs = row.places("herb")
    if not herbs or row.amount_after(herbs[-1]):
        return
    amounts = [row.before(index, ("filler",)) for index in herbs]
    if all(row.kind(place) == "amount" for place in amounts):
        for herb, amount in zip(herbs, amounts, strict=True):
            row.tokens[herb], row.tokens[amount] = row.tokens[amount], row.tokens[herb]
