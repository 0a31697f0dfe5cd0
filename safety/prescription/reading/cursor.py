"""How far a parse has come: the order so far, and what the next token belongs to."""

from safety.prescription.reading.directions import (
    leads_to_list,
)
from safety.prescription.reading.order import Item, Order, Part
from safety.prescription.reading.roles import is_recalled
from safety.prescription.reading.row import Row
from safety.prescription.reading.tokens import Token
from safety.prescription.reading.tools import Tools


class Cursor:
    def __init__(self, tools: Tools, text: str, row: Row) -> None:
        self._tools, self._text, self._row = tools, text, row
        self._herbs = tools.forms.herbs
        self._order = Order(is_recalled=is_recalled(row))
        #: The items of the last name, which the next amount or footnote belongs to.
        self._current: list[Item] = []
        #: Whether that name only spoke of earlier items.
        self._refers_back = False
        #: What was current when each open bracket began.
        self._outer: list[list[Item]] = []
        #: The items since the last amount, which a 各 reaches back over.
        self._waiting: list[Item] = []
        #: The latest weighed item of each herb in this visit.
        self._weighed: dict[tuple[str, ...], Item] = {}
        self._removed: set[str] = set()
        self._part_is_closed = False
        self._has_title = bool(row.places("title"))

    @property
    def _part(self) -> Part:
        return self._order.visits[-1][-1]

    def _typed(self, token: Token) -> str:
        return self._text[token.start : token.end]

    def _named(self, token: Token) -> list[str]:
        return (
            [herb for name in token.name.split() for herb in self._herbs(name)]
            if token.name
            else []
        )

    def _note(self, footnote: str) -> None:
        for item in self._current:
            if footnote not in item.footnotes:
                item.footnotes.append(footnote)

    def _doubt(self, index: int, token: Token) -> None:
        if token.amount or self._part.items or leads_to_list(self._row, index):
            self._unclear(index, token)

    def _unclear(self, index: int, token: Token) -> None:
        self._order.unclear.append(self._typed(token))

    def _start_part(self) -> None:
        if self._part.items:
            self._order.visits[-1].append(Part())
        self._part_is_closed = False

    def _applies(self, index: int) -> bool:
        """Whether a direction is about this part. One that follows its herbs also ends it."""
        if not self._part.items:
            return leads_to_list(self._row, index)
        self._part_is_closed = self._part_is_closed or not self._outer
        return True
