"""Settles what each token is for: which names are ingredients, and which prose stands for one.

Each step changes token kinds in place. When in doubt a name stays an ingredient and prose
becomes `unread`, so that doubt ends in a review.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from safety.prescription.reading.names import Name
from safety.prescription.reading.prose import LONGEST_NAME, ProseReader
from safety.prescription.reading.tokens import Token
from safety.prescription.reading.vocabulary import Vocabulary, Word, key

BREAKS = ("pause", "comma", "stop", "line", "colon")
BRACKETS = ("open", "close")
#: What may stand between a name and its amount.
_BEFORE_AMOUNT = ("colon", "filler", "footnote", "mark", "change", "each", "per_intake", *BRACKETS)
#: No step looks further than this from a token, which keeps the time linear.
_REACH = 200
_SCOPES = {"remove": "removed", "avoid": "mention", "past": "mention", "taking": "alongside"}


class Row:
    """Tokens, with ways to look around."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens

    def kind(self, index: int) -> str:
        return self.tokens[index].kind if 0 <= index < len(self.tokens) else "edge"

    def after(self, index: int, skipping: Collection[str] = (), step: int = 1) -> int:
        """The next index whose kind is not skipped."""
        places = range(index + step, index + step * _REACH, step)
        return next((place for place in places if self.kind(place) not in skipping), places[-1])

    def before(self, index: int, skipping: Collection[str] = ()) -> int:
        return self.after(index, skipping, -1)

    def amount_after(self, index: int) -> Token | None:
        place = self.after(index, _BEFORE_AMOUNT)
        return self.tokens[place] if self.kind(place) == "amount" else None

    def places(self, *kinds: str) -> list[int]:
        return [index for index, token in enumerate(self.tokens) if token.kind in kinds]

    def clause_before(self, index: int) -> Iterator[Token]:
        for place in range(index - 1, max(-1, index - _REACH), -1):
            if self.kind(place) in (*BREAKS, "amount"):
                return
            yield self.tokens[place]


class Roles:
    def __init__(self, prose: ProseReader, vocabulary: Vocabulary) -> None:
        self._prose = prose
        self._vocabulary = vocabulary

    def assign(self, tokens: list[Token]) -> Row:
        row = Row(_without_list_marks(tokens))
        self._find_titles(row)
        self._find_allergens(row)
        self._apply_cues(row)
        _put_amounts_last(row)
        self._find_unknown_herbs(row)
        self._judge_prose(row)
        return row

    def _find_titles(self, row: Row) -> None:
        for index in row.places("prose"):
            if self._prose.is_title(row.tokens[index].text):
                row.tokens[index].kind = "title"

    def _find_allergens(self, row: Row) -> None:
        for index in row.places("allergy", "prose"):
            if not self._prose.patterns.allergy.search(row.tokens[index].text):
                continue
            place = row.before(index, ("filler", "each"))
            while row.kind(place) == "herb":
                row.tokens[place].kind = "mention"
                place = row.before(place, ("pause",))
            if row.kind(index + 1) in ("colon", "change"):
                _cover(row, index + 2, "mention", with_amounts=False)

    def _apply_cues(self, row: Row) -> None:
        last_heading = max(row.places("heading"), default=-1)
        begun = False
        for index, token in enumerate(row.tokens):
            begun = begun or (token.kind == "herb" and row.amount_after(index) is not None)
            role = _SCOPES.get(token.kind)
            if role is None or (role == "alongside" and begun):
                continue
            if role == "removed" and self._is_conditional(row, index):
                role = "mention"
            # Weighed herbs are history only if the prescription itself is still to come.
            is_history = token.kind in ("past", "taking") and not begun and index < last_heading
            start = row.after(index, ("colon",) if is_history else ())
            _cover(row, start, role, with_amounts=is_history)

    def _is_conditional(self, row: Row, index: int) -> bool:
        """Whether words stand before a 去, as in 便溏去大黄: the herb may then still be given."""
        before = row.before(index, ("comma",))
        if row.kind(before) != "prose":
            return False
        text = row.tokens[before].text
        return before == index - 1 or bool(self._prose.patterns.condition.search(text))

    def _find_unknown_herbs(self, row: Row) -> None:
        """Prose with an amount after it is a herb, unless it is still the patient's story."""
        known = [index for index in row.places("herb") if row.amount_after(index)]
        first, last = min(known, default=len(row.tokens)), max(known, default=-1)
        heading = max((index for index in row.places("heading") if index < first), default=-1)
        for index in row.places("prose", "title"):
            token, amount = row.tokens[index], row.amount_after(index)
            if not amount or not amount.amount or _is_footnote(row, index):
                continue
            between = [row.kind(place) for place in range(index, row.after(index, _BEFORE_AMOUNT))]
            if "per_intake" in between and token.kind == "prose":
                continue
            is_dose = amount.amount.is_weight or first < index < last or token.kind == "title"
            if self._prose.takes_weight(token.text) or index < heading:
                amount.kind = "figure"
            elif is_dose or (index > first and not self._prose.is_understood(token.text)):
                _make_unknown(token)

    def _judge_prose(self, row: Row) -> None:
        herbs = row.places("herb")
        if not herbs:
            return
        listed = {herb for index in herbs for herb in _herbs_of(row.tokens[index])}
        self._judge_lead(row, herbs[0])
        for index in range(herbs[0], len(row.tokens)):
            token = row.tokens[index]
            if token.kind != "prose":
                continue
            if self._names_another_herb(token.text, listed):
                token.kind = "unread"
            elif not self._prose.is_understood(token.text):
                is_short = len(token.text.split()) > 1 or len(token.text) <= LONGEST_NAME
                adjoins = row.kind(row.before(index, (*BREAKS, *BRACKETS, "footnote", "add")))
                follows_list = (
                    adjoins in ("herb", "amount", "unread") or row.kind(index - 1) == "add"
                )
                if index < herbs[-1] or (is_short and follows_list) or self._is_herb_like(token):
                    token.kind = "unread"

    def _judge_lead(self, row: Row, first: int) -> None:
        """Prose just before the first herb may be the real start of the list."""
        while row.kind(place := row.before(first, ("pause", "comma", "line"))) == "prose":
            token = row.tokens[place]
            in_list = row.kind(place + 1) in ("herb", "unread", "pause") and (
                row.kind(place - 1) != "comma" or token.text.isascii()
            )
            is_long = len(token.text) > LONGEST_NAME and not token.text.isascii()
            if is_long or self._prose.is_understood(token.text):
                return
            if not in_list and not self._is_herb_like(token):
                return
            token.kind, first = "unread", place

    def _is_herb_like(self, token: Token) -> bool:
        is_short = 1 < len(token.text) <= LONGEST_NAME
        return is_short and bool(self._prose.patterns.herb_like.search(token.text))

    def _names_another_herb(self, text: str, listed: set[str]) -> bool:
        if text.isascii() or self._prose.patterns.not_given.search(text):
            return False
        names = self._vocabulary.names(key(text))
        return any(end - start > 1 and listed.isdisjoint(word.herbs) for start, end, word in names)


def _herbs_of(token: Token) -> tuple[str, ...]:
    return token.name.word.herbs if token.name else ()


def _make_unknown(token: Token) -> None:
    token.kind, token.name = "herb", Name(Word(token.kind, token.text))


def _is_footnote(row: Row, index: int) -> bool:
    """Whether it is in brackets that close before any amount: 石膏(捣细)30g."""
    inside = ("prose", "footnote", "mark", "figure", "comma", "pause", "filler")
    return row.kind(row.after(index, inside)) == "close"


def _cover(row: Row, start: int, role: str, *, with_amounts: bool) -> None:
    """Gives `role` to the herbs listed from `start` on."""
    if with_amounts:
        inside = ("herb", "amount", "each", "footnote", "pause", "comma", *BRACKETS)
        for token in row.tokens[start : row.after(start - 1, inside)]:
            token.kind = {"herb": role, "amount": "figure"}.get(token.kind, token.kind)
        return
    end = row.after(start - 1, ("herb", "pause"))
    herbs = [index for index in range(start, end) if row.kind(index) == "herb"]
    if herbs and (amount := row.amount_after(herbs[-1])):
        if role == "removed" and len(herbs) == 1:
            # 减附子3g may lower the dose or drop the herb.
            amount.kind, role = "unread", "mention"
        else:
            herbs = herbs[:-1][:1] if row.kind(end) == "each" else herbs[:-1]
    for index in herbs:
        row.tokens[index].kind = role


def _without_list_marks(tokens: list[Token]) -> list[Token]:
    """Turns the 1. 2. 3. of a numbered list into breaks."""
    row, expected = Row(tokens), 1
    for index, token in enumerate(tokens):
        if not token.amount or token.amount.unit != "bare" or not token.text.isdigit():
            continue
        starts_line = row.kind(row.before(index, ("open",))) in ("edge", "line")
        is_marked = row.kind(index + 1) in ("comma", "pause", "close")
        follows_name = row.kind(row.before(index, ("colon", *BRACKETS))) == "herb"
        counts_on = token.amount.value == expected and (expected > 1 or not follows_name)
        leads = row.kind(row.after(index, ("comma", "pause", "close"))) in ("herb", "prose", "oral")
        if leads and (starts_line or (is_marked and counts_on)):
            tokens[index] = replace(token, kind="pause", amount=None)
            expected = int(token.amount.value) + 1
    return tokens


def _put_amounts_last(row: Row) -> None:
    """Reorders a list that is written as 9g Ban Xia, 6g Chen Pi."""
    herbs = row.places("herb")
    if not herbs or row.amount_after(herbs[-1]):
        return
    amounts = [row.before(index, ("filler",)) for index in herbs]
    if all(row.kind(place) == "amount" for place in amounts):
        for herb, amount in zip(herbs, amounts, strict=True):
            row.tokens[herb], row.tokens[amount] = row.tokens[amount], row.tokens[herb]
