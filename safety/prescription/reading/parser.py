"""Builds the order from the tokens of a text."""

from collections.abc import Callable
from dataclasses import replace

from safety.prescription.reading.amounts import Amount
from safety.prescription.reading.cursor import Cursor
from safety.prescription.reading.directions import (
    RATES,
    ROUTES,
    SCHEDULES,
    counts_packets,
    course_days,
    may_be_rate,
    reach,
    schedule,
)
from safety.prescription.reading.order import Item, Order, Part
from safety.prescription.reading.roles import is_conditional
from safety.prescription.reading.row import ASIDES, BREAKS
from safety.prescription.reading.titles import unlisted_formulas
from safety.prescription.reading.tokens import Token

_LONGEST_LINE = 60
_LONGEST_LIST = 40
#: Beyond this many, 上方 is not copied forward, which keeps the time linear.
_MOST_VISITS = 12


class Parse(Cursor):
    """One pass over tokens whose roles are settled."""

    def run(self) -> Order:
        order = self._order
        steps: dict[str, Callable[[int, Token], None]] = {
            "herb": self._herb,
            "amount": self._amount,
            "footnote": self._footnote,
            "mark": self._mark,
            "figure": self._figure,
            "multiplier": self._multiplier,
            "open": lambda *_: self._outer.append(self._current),
            "close": self._close,
            "stop": self._stop,
            "prose": self._prose,
            "unread": lambda _, token: order.unread.append(self._typed(token)),
            "unclear": self._doubt,
            "odd_unit": self._unclear,
            "removed": self._remove,
            "alongside": lambda _, token: order.alongside.extend(self._named(token)),
            "visit": self._visit,
            "previous": self._previous,
            **dict.fromkeys(ROUTES, self._route),
            **dict.fromkeys(SCHEDULES, self._schedule),
        }
        for index, token in enumerate(self._row.tokens):
            if step := steps.get(token.kind):
                step(index, token)
        listed = {herb for item in order.items for herb in self._herbs(item.name)}
        for token, herbs in unlisted_formulas(self._row, self._tools.prose, listed, self._removed):
            order.unlisted[self._typed(token)] = herbs
        return order

    def _herb(self, index: int, token: Token) -> None:
        assert token.name
        row, typed, names = self._row, self._typed(token), token.name.split()
        if token.name.word.text in self._tools.twofold and row.kind(index + 1) == "each":
            names *= 2 if row.last_kind(index, ("pause",)) != "herb" else 1
        span = token.start, token.end
        items = [Item(typed, typed, name, span, shared_by=len(names)) for name in names]
        if token.name.word.kind == "title" and (formula := self._tools.prose.formula(token.text)):
            items[0].contents = tuple(formula.herbs)
        earlier = self._referred_to(index, items)
        if earlier:
            # 附子、川乌先煎 speaks of both.
            goes_on = self._refers_back and row.last_kind(index, ("pause",)) == "herb"
            self._current = [*self._current[-9:], *earlier] if goes_on else earlier
        else:
            if self._part_is_closed and row.kind(index - 1) != "add":
                self._start_part()
            self._part.items += items
            self._waiting += items
            self._current = items
        self._refers_back = bool(earlier)
        if row.kind(index - 1) == "footnote" and row.leads_herb(index - 1):
            self._note(row.tokens[index - 1].meaning)

    def _referred_to(self, index: int, items: list[Item]) -> list[Item]:
        """The earlier items that a name only speaks of: 附子先煎, 柴胡改6g, 附子(黑顺片)."""
        row, names = self._row, [self._herbs(item.name) for item in items]
        if self._outer and row.kind(index + 1) == "close":
            outer = self._outer[-1]
            return outer if [self._herbs(item.name) for item in outer] == names else []
        earlier = [self._weighed[name] for name in names if name in self._weighed]
        if len(earlier) < len(items):
            return []
        if row.next_kind(index, ("filler",)) == "change" and (new := row.amount_after(index)):
            for item in earlier:
                is_lower = new.amount and item.amount and new.amount.value < item.amount.value
                if not (is_lower and is_conditional(row, index)):
                    item.amount = None
            return earlier
        is_spoken_of = row.kind(index - 1) == "footnote" or row.next_kind(
            index, ("herb", "pause", "filler")
        ) in ("footnote", "prose")
        return earlier if is_spoken_of and not row.amount_after(index) else []

    def _amount(self, index: int, token: Token) -> None:
        assert token.amount
        row, current = self._row, self._current
        lead = row.last_kind(index, ("colon", *ASIDES))
        ends_in_each = row.kind(index + 1) == "each" and row.next_kind(index + 1) != "amount"
        is_intake = lead == "per_intake" or row.kind(index + 1) == "each_time"
        is_wanted = current and not current[-1].amount and not (is_intake and self._part_is_closed)
        if self._waiting and (lead == "each" or (ends_in_each and token.text.isascii())):
            for item in self._waiting:
                item.shared_by = 1
            self._weigh(self._waiting, token, is_intake)
        elif current and (is_wanted or (lead == "change" and _is_more(token.amount, current[0]))):
            self._weigh(current, token, is_intake)
        elif is_intake:
            if token.amount.unit != "volume" and self._part.items:
                self._part.intake = token.amount
        elif self._outer and current and (first := current[0].amount) and token.amount.is_weight:
            self._restate(first, index, token)
        elif self._is_stray(index, token.amount):
            self._unclear(index, token)

    def _restate(self, first: Amount, index: int, token: Token) -> None:
        """A second weight in brackets: 蜈蚣2条(约4g), 三两(9g), 6g(二钱)."""
        assert token.amount
        is_larger = token.amount.value > first.value
        if first.unit == "metric":
            if is_larger and not token.amount.is_approximate:
                self._unclear(index, token)
        elif is_larger or first.is_approximate or first.unit == "bare":
            self._weigh(self._current, token, self._current[0].per_intake)

    def _is_stray(self, index: int, amount: Amount) -> bool:
        """Whether an amount that belongs to no herb may have been meant for one."""
        before = self._row.last_kind(index, (*BREAKS, "each", *ASIDES))
        follows_dose = bool(self._part.items) and before == "amount" and amount.unit != "volume"
        return follows_dose or amount.unit == "metric" or (amount.is_weight and bool(self._current))

    def _weigh(self, items: list[Item], token: Token, per_intake: bool) -> None:
        for item in items:
            item.amount, item.amount_text = token.amount, self._typed(token)
            item.per_intake = per_intake
            item.text = f"{item.written} {item.amount_text}"
            if herbs := self._herbs(item.name):
                self._weighed[herbs] = item
                name = item.span[0], item.span[0] + len(item.written)
                self._order.weighed += [name, (token.start, token.end)]
        self._extend_line(token)
        # In 麻黄、细辛各等分，各6g the weight is still to come.
        is_vague = token.amount and token.amount.unit == "vague"
        self._waiting = self._waiting[-_LONGEST_LIST:] if is_vague else []

    def _extend_line(self, token: Token) -> None:
        for item in self._current if not self._outer and not self._refers_back else ():
            if item.span[1] <= token.start < item.span[0] + _LONGEST_LINE:
                item.span = item.span[0], token.end
                item.text = self._text[slice(*item.span)]

    def _footnote(self, index: int, token: Token) -> None:
        row = self._row
        before = row.last_kind(index, ASIDES)
        if row.leads_herb(index):
            return
        if row.kind(index - 1) in ("remove", "avoid"):
            # 不用先煎 may undo the footnote of any herb.
            self._doubt(index, replace(token, start=row.tokens[index - 1].start))
        elif self._outer or before not in (*BREAKS, "prose"):
            self._note(token.meaning)
            self._extend_line(token)
        elif token.meaning == self._tools.wording.ground:
            self._part.directions.add("ground")
        elif before in ("comma", "pause") and not self._part_is_closed:
            self._note(token.meaning)

    def _mark(self, index: int, token: Token) -> None:
        assert token.word
        if self._outer or self._row.kind(index - 1) in ("herb", "amount", "footnote"):
            for item in self._current:
                item.name = item.name.marked(token.word)
        elif self._part.items and token.word.kind == "raw":
            self._order.unread.append(self._typed(token))

    def _figure(self, index: int, token: Token) -> None:
        if self._part.items:
            days = course_days(self._row, index, self._tools.wording, self._tools.scanner.amounts)
            self._part.days = days or self._part.days

    def _multiplier(self, index: int, token: Token) -> None:
        number = self._tools.scanner.amounts.numbers(token.text)[0]
        if counts_packets(self._row, index, number):
            self._part.packets = number
        elif not (before := self._row.tokens[index - 1].amount) or before.unit != "volume":
            self._unclear(index, token)

    def _close(self, index: int, token: Token) -> None:
        outer = self._outer.pop() if self._outer else []
        if outer and (outer is self._current or outer[0].amount is None):
            self._current, self._refers_back = outer, False
            self._extend_line(token)

    def _stop(self, index: int, token: Token) -> None:
        self._current, self._waiting, self._outer = [], [], []

    def _prose(self, index: int, token: Token) -> None:
        if self._outer or self._row.kind(index - 1) in ("herb", "amount"):
            for footnote in self._tools.prose.footnotes_within(token.text):
                self._note(footnote)
        elif self._row.kind(index - 1) in BREAKS:
            self._current = []

    def _remove(self, index: int, token: Token) -> None:
        for herb in self._named(token):
            self._removed.add(herb)
            if item := self._weighed.pop((herb,), None):
                item.is_removed = True
            elif self._part.items and not self._has_title:
                # It must belong to a list that we cannot see.
                self._unclear(index, token)
        self._current = []

    def _visit(self, index: int, token: Token) -> None:
        if self._part.items and self._row.kind(index + 1) in ("colon", "open", "previous"):
            self._order.visits.append([Part()])
            self._current, self._waiting, self._weighed = [], [], {}
            self._part_is_closed = False

    def _previous(self, index: int, token: Token) -> None:
        """上方 repeats the last visit's herbs, or stands for some that we cannot see."""
        is_written_out = self._row.next_kind(index, ("heading",)) == "colon"
        follows = self._row.next_kind(index, (*BREAKS, "heading"))
        if self._part.items or (is_written_out and follows == "herb"):
            return
        earlier = (
            self._order.visits[-2][0].given if 1 < len(self._order.visits) <= _MOST_VISITS else []
        )
        if earlier:
            self._part.items += [replace(item, footnotes=[*item.footnotes]) for item in earlier]
            self._weighed = {self._herbs(item.name): item for item in self._part.items}
        elif follows in ("add", "remove", "herb"):
            self._order.unlisted[self._typed(token)] = ()

    def _route(self, index: int, token: Token) -> None:
        scope = reach(self._row, index, self._tools.prose.patterns, in_brackets=bool(self._outer))
        if scope == "herb" and token.kind == "batch":
            self._note(self._tools.wording.ground)
        elif scope in ("herb", "herb_and_list"):
            for item in self._current:
                item.external = True
        if scope == "next_list":
            self._start_part()
            self._part.directions.add(token.kind)
        elif scope in ("list", "herb_and_list") and self._applies(index):
            self._part.directions.add(token.kind)

    def _schedule(self, index: int, token: Token) -> None:
        patterns = self._tools.prose.patterns
        if token.kind == "packets" and self._part.items and may_be_rate(self._row, index, patterns):
            self._unclear(index, token)
        # A rate counts wherever it stands, since missing one would pass a double dose.
        if self._applies(index) or token.kind in RATES:
            schedule(self._part, token, self._tools.scanner.amounts)


def _is_more(amount: Amount, item: Item) -> bool:
    return item.amount is not None and amount.value > item.amount.value
