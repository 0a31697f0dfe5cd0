"""Tokens in a row, with ways to look around."""

from collections.abc import Collection, Iterator

from safety.prescription.reading.tokens import Token

BREAKS = ("pause", "comma", "stop", "line", "colon")
BRACKETS = ("open", "close")
#: What may stand within a herb's line without ending it.
ASIDES = ("filler", "footnote", "mark", "figure", *BRACKETS)
#: What may stand between a name and its amount.
BEFORE_AMOUNT = ("colon", "filler", "footnote", "mark", "change", "each", "per_intake", *BRACKETS)
#: Nothing looks further than this from a token, which keeps the time linear.
_REACH = 120


class Row:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens

    def kind(self, index: int) -> str:
        return self.tokens[index].kind if 0 <= index < len(self.tokens) else "edge"

    def after(self, index: int, skipping: Collection[str] = (), step: int = 1) -> int:
        """The next index whose kind is not skipped."""
        for place in range(index + step, index + step * _REACH, step):
            if self.kind(place) not in skipping:
                break
        return place

    def before(self, index: int, skipping: Collection[str] = ()) -> int:
        return self.after(index, skipping, -1)

    def next_kind(self, index: int, skipping: Collection[str] = ()) -> str:
        return self.kind(self.after(index, skipping))

    def last_kind(self, index: int, skipping: Collection[str] = ()) -> str:
        return self.kind(self.before(index, skipping))

    def amount_after(self, index: int) -> Token | None:
        place = self.after(index, BEFORE_AMOUNT)
        return self.tokens[place] if self.kind(place) == "amount" else None

    def places(self, *kinds: str) -> list[int]:
        return [index for index, token in enumerate(self.tokens) if token.kind in kinds]

    def clause_before(self, index: int) -> Iterator[Token]:
        """The tokens back to the last break or amount, nearest first."""
        for place in range(index - 1, max(-1, index - _REACH), -1):
            if self.kind(place) in (*BREAKS, "amount"):
                return
            yield self.tokens[place]

    def touches_next(self, index: int) -> bool:
        """Whether it was typed with nothing between it and the next token."""
        is_inside = 0 <= index < len(self.tokens) - 1
        return is_inside and self.tokens[index].end == self.tokens[index + 1].start

    def leads_herb(self, index: int) -> bool:
        """Whether it belongs to the herb after it, as in 干姜6g 先煎附子9g."""
        is_apart = not self.touches_next(index - 1) or self.kind(index - 1) in BREAKS
        return is_apart and self.touches_next(index) and self.kind(index + 1) == "herb"
