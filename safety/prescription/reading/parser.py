"""Builds the order from tokens whose roles are settled."""

from collections.abc import Callable
from dataclasses import replace

from knowledge.loader import Pack
from safety.prescription.reading.amounts import Amount
from safety.prescription.reading.directions import ROUTES, SCHEDULES, schedule
from safety.prescription.reading.names import Forms
from safety.prescription.reading.order import Item, Order, Part
from safety.prescription.reading.prose import ProseReader
from safety.prescription.reading.roles import BRACKETS, BREAKS, Roles, Row
from safety.prescription.reading.tokens import Scanner, Token
from safety.prescription.reading.wording import wording

_TRANSPARENT = ("filler", "footnote", "mark", "figure", *BRACKETS)


class PrescriptionReader:
    def __init__(self, pack: Pack, is_clinical: Callable[[str], bool]) -> None:
        """`is_clinical` says whether some words name a sign, an illness or a drug."""
        self.wording = wording(pack)
        self.prose = ProseReader(pack, is_clinical)
        self.scanner = Scanner(pack, self.prose.can_precede_herb)
        self.forms = Forms(pack)
        self._roles = Roles(self.prose, self.scanner.vocabulary)

    def read(self, text: str) -> Order:
        return _Parse(self, text, self._roles.assign(self.scanner.scan(text))).run()

    def footnotes_within(self, prose: str) -> list[str]:
        """Finds the 先煎 of 开水先煎, and not that of 不必先煎."""
        return [
            word.text
            for start, end, word in self.scanner.vocabulary.words(prose)
            if word.kind == "footnote"
            and end - start > 1
            and not self.prose.patterns.denial.search(prose[max(0, start - 4) : start])
        ]


class _Parse:
    def __init__(self, reader: PrescriptionReader, text: str, row: Row) -> None:
        self._reader = reader
        self._text = text
        self._row = row
        self._order = Order()
        #: The items of the last name, which the next amount or footnote belongs to.
        self._current: list[Item] = []
        self._line_start = 0
        #: What `_current` and `_line_start` were when each open bracket began.
        self._outer: list[tuple[list[Item], int]] = []
        #: The items since the last amount, which a 各 reaches back over.
        self._waiting: list[Item] = []
        #: The latest weighed item of each herb in this visit.
        self._weighed: dict[tuple[str, ...], Item] = {}
        self._part_is_closed = False
        self._has_begun = False
        self._titles: list[int] = []
        self._removed: set[str] = set()

    def run(self) -> Order:
        steps: dict[str, Callable[[int, Token], None]] = {
            "herb": self._herb,
            "amount": self._amount,
            "footnote": self._footnote,
            "mark": self._mark,
            "multiplier": self._multiplier,
            "open": self._open,
            "close": self._close,
            "stop": self._stop,
            "prose": self._prose,
            "unread": self._unread,
            "odd_schedule": self._unread,
            "removed": self._remove,
            "alongside": self._alongside,
            "visit": self._visit,
            "previous": self._previous,
            "title": lambda index, _: self._titles.append(index),
            **dict.fromkeys(ROUTES, self._route),
            **dict.fromkeys(SCHEDULES, self._schedule),
        }
        for index, token in enumerate(self._row.tokens):
            if step := steps.get(token.kind):
                step(index, token)
        self._add_unlisted_formulas()
        return self._order

    @property
    def _part(self) -> Part:
        return self._order.visits[-1][-1]

    def _typed(self, token: Token) -> str:
        return self._text[token.start : token.end]

    def _herb(self, index: int, token: Token) -> None:
        assert token.name
        typed, names = self._typed(token), token.name.split()
        items = [Item(typed, typed, name, shared_by=len(names)) for name in names]
        if token.name.word.kind == "title" and (formula := self._reader.prose.formula(token.text)):
            items[0].contents = tuple(formula.herbs)
        if earlier := self._referred_to(index, items):
            self._current, self._line_start = earlier, -1
            return
        if self._part_is_closed and self._row.kind(index - 1) != "add":
            self._start_part()
        self._part.items += items
        self._waiting += items
        self._current, self._line_start, self._has_begun = items, token.start, True

    def _referred_to(self, index: int, items: list[Item]) -> list[Item]:
        """The earlier items that a name only speaks of: 附子先煎, 柴胡改6g, 附子(黑顺片)."""
        row, herbs = self._row, self._reader.forms.herbs
        names = [herbs(item.name) for item in items]
        if self._outer and row.kind(index + 1) == "close":
            outer = self._outer[-1][0]
            return outer if [herbs(item.name) for item in outer] == names else []
        earlier = [self._weighed[name] for name in names if name in self._weighed]
        if len(earlier) < len(items):
            return []
        if row.kind(row.after(index, ("filler",))) == "change":
            for item in earlier:
                item.amount = None
            return earlier
        follows = row.kind(row.after(index, ("herb", "pause")))
        return earlier if follows in ("footnote", "prose") and not row.amount_after(index) else []

    def _amount(self, index: int, token: Token) -> None:
        assert token.amount
        row = self._row
        lead = row.kind(row.before(index, ("colon", *_TRANSPARENT)))
        if lead == "each" and self._waiting:
            for item in self._waiting:
                item.shared_by = 1
            self._weigh(self._waiting, index, token)
        elif self._current and self._current[0].amount is None and self._reaches_name(index):
            self._weigh(self._current, index, token)
        elif lead == "per_intake" or row.kind(index + 1) == "each_time":
            if token.amount.unit != "volume" and self._has_begun:
                self._part.intake = token.amount
        elif self._outer and self._current and self._restates(token.amount):
            self._weigh(self._current, index, token)
        elif self._is_stray(index, token.amount):
            self._unread(index, token)

    def _reaches_name(self, index: int) -> bool:
        return not self._part_is_closed or self._row.kind(index - 1) != "per_intake"

    def _restates(self, amount: Amount) -> bool:
        """Whether a bracket gives the grams of a count or an old unit: 蜈蚣2条(约4g)."""
        first = self._current[0].amount
        if not first or first.unit == "metric" or amount.unit != "metric":
            return False
        return first.unit != "traditional" or amount.value > first.value

    def _is_stray(self, index: int, amount: Amount) -> bool:
        """Whether an amount that belongs to no herb may have been meant for one."""
        first = self._current[0].amount if self._current else None
        if self._outer and first and amount.unit == "metric" and amount.value <= first.value:
            return False
        before = self._row.kind(self._row.before(index, (*BREAKS, "each", *_TRANSPARENT)))
        if amount.is_weight:
            return self._has_begun or self._row.kind(index + 1) == "herb"
        return self._has_begun and before == "amount" and amount.unit != "volume"

    def _weigh(self, items: list[Item], index: int, token: Token) -> None:
        row = self._row
        per_intake = row.kind(index - 1) == "per_intake" or row.kind(index + 1) == "each_time"
        for item in items:
            item.amount, item.amount_text = token.amount, self._typed(token)
            item.per_intake = per_intake
            item.text = f"{item.written} {item.amount_text}"
            if herbs := self._reader.forms.herbs(item.name):
                self._weighed[herbs] = item
        self._extend_line(token)
        self._waiting = []

    def _extend_line(self, token: Token) -> None:
        if 0 <= self._line_start < token.start < self._line_start + 60 and not self._outer:
            for item in self._current:
                item.text = self._text[self._line_start : token.end]

    def _footnote(self, index: int, token: Token) -> None:
        assert token.word
        row = self._row
        if self._outer or row.kind(row.before(index, _TRANSPARENT)) not in (*BREAKS, "prose"):
            self._note(index, token.word.text)
            self._extend_line(token)
        elif token.word.text == self._reader.wording.ground:
            self._part.directions.add("ground")
        elif row.kind(index - 1) in ("comma", "pause") and not self._part_is_closed:
            self._note(index, token.word.text)

    def _note(self, index: int, footnote: str) -> None:
        items = list(self._current)
        # 附子、川乌先煎, after the list, speaks of both.
        place = self._row.before(index - 1, ("pause",))
        while self._line_start < 0 and self._row.kind(place) == "herb":
            name = self._row.tokens[place].name
            items += filter(None, [name and self._weighed.get(self._reader.forms.herbs(name))])
            place = self._row.before(place, ("pause",)) if len(items) < 9 else -1
        for item in items:
            if footnote not in item.footnotes:
                item.footnotes.append(footnote)

    def _mark(self, index: int, token: Token) -> None:
        assert token.word
        if self._outer or self._row.kind(index - 1) in ("herb", "amount", "footnote"):
            for item in self._current:
                if token.word not in item.name.marks:
                    item.name = item.name.marked(token.word)
        elif self._has_begun and token.word.kind == "raw":
            self._unread(index, token)

    def _multiplier(self, index: int, token: Token) -> None:
        """A bare ×7 after the list counts packets; anywhere else it may multiply a dose."""
        is_last = self._row.kind(self._row.after(index, (*BREAKS, *BRACKETS))) != "herb"
        if is_last and token.text[-1].isdigit():
            self._part.packets = self._reader.scanner.amounts.numbers(token.text)[0]
        else:
            self._unread(index, token)

    def _open(self, index: int, token: Token) -> None:
        self._outer.append((self._current, self._line_start))

    def _close(self, index: int, token: Token) -> None:
        if not self._outer:
            return
        outer, start = self._outer.pop()
        if outer is self._current or (outer and outer[0].amount is None) or self._line_start < 0:
            self._current, self._line_start = outer, start
            self._extend_line(token)

    def _stop(self, index: int, token: Token) -> None:
        self._current, self._waiting, self._outer = [], [], []

    def _prose(self, index: int, token: Token) -> None:
        if self._outer or self._line_start < 0:
            for footnote in self._reader.footnotes_within(token.text):
                self._note(index, footnote)
        elif self._row.kind(index - 1) in BREAKS:
            self._current = []

    def _unread(self, index: int, token: Token) -> None:
        self._order.unread.append(self._typed(token))

    def _herbs_of(self, token: Token) -> list[str]:
        names = token.name.split() if token.name else []
        return [herb for name in names for herb in self._reader.forms.herbs(name)]

    def _remove(self, index: int, token: Token) -> None:
        for herb in self._herbs_of(token):
            self._removed.add(herb)
            if item := self._weighed.pop((herb,), None):
                for part in self._order.visits[-1]:
                    part.items = [other for other in part.items if other is not item]
        self._current = []

    def _alongside(self, index: int, token: Token) -> None:
        self._order.alongside += self._herbs_of(token)

    def _start_part(self) -> None:
        if self._part.items:
            self._order.visits[-1].append(Part())
        self._part_is_closed = False

    def _visit(self, index: int, token: Token) -> None:
        if self._part.items and self._row.kind(index + 1) in ("colon", "open", "previous"):
            self._order.visits.append([Part()])
            self._current, self._waiting, self._weighed = [], [], {}
            self._part_is_closed = False

    def _previous(self, index: int, token: Token) -> None:
        """上方 repeats the last visit's herbs, or stands for some that we cannot see."""
        follows = self._row.kind(self._row.after(index, (*BREAKS, "heading")))
        is_edited = follows in ("add", "remove") or (
            follows == "herb" and self._row.kind(index + 1) not in ("colon", "heading")
        )
        if not is_edited or self._weighed:
            return
        if len(self._order.visits) == 1:
            self._order.unlisted[self._typed(token)] = ()
            return
        earlier = self._order.visits[-2][0]
        self._part.items += [replace(item, footnotes=[*item.footnotes]) for item in earlier.items]
        self._weighed = {self._reader.forms.herbs(item.name): item for item in self._part.items}

    def _route(self, index: int, token: Token) -> None:
        row = self._row
        if token.kind != "oral" and self._is_aside(index):
            return
        follows = row.after(index, ("heading", "title", "close", "filler", "prose"))
        is_heading = row.kind(follows) in ("colon", "herb") and row.kind(
            row.after(follows - 1, ("colon", "line"))
        ) in ("herb", "title")
        on_item = row.kind(row.before(index, _TRANSPARENT)) in ("herb", "amount") and self._current
        list_goes_on = row.kind(row.after(index, ("pause", "comma", "line", "close"))) == "herb"
        if on_item and row.kind(follows) != "colon" and token.kind in ("wash", "external"):
            for item in self._current:
                item.external = True
            if list_goes_on or (self._outer and token.kind == "external"):
                return
        elif is_heading and not on_item:
            self._start_part()
            self._part.directions.add(token.kind)
            return
        if self._part.items:
            self._part.directions.add(token.kind)
            self._part_is_closed = not self._outer
        elif self._leads_to_list(index):
            self._part.directions.add(token.kind)

    def _leads_to_list(self, index: int) -> bool:
        """Whether it begins a clause, and only punctuation parts it from the first herb."""
        skipped = (*BREAKS, "heading", "title", *BRACKETS)
        stands_alone = not any(token.kind == "prose" for token in self._row.clause_before(index))
        return stands_alone and self._row.kind(self._row.after(index, skipped)) == "herb"

    def _is_aside(self, index: int) -> bool:
        aside = self._reader.prose.patterns.aside
        words = [token for token in self._row.clause_before(index) if token.kind != "add"]
        return any(
            aside.search(token.text) or token.kind in ("title", "past", "avoid") for token in words
        )

    def _schedule(self, index: int, token: Token) -> None:
        if self._part.items or self._leads_to_list(index) or token.kind != "times":
            schedule(self._part, token, self._reader.scanner.amounts)
        if self._part.items and not self._outer:
            self._part_is_closed = True

    def _add_unlisted_formulas(self) -> None:
        """小柴胡汤加附子 gives the formula's herbs too, unless they are written out."""
        row = self._row
        listed = {
            herb for item in self._order.items for herb in self._reader.forms.herbs(item.name)
        }
        first_herb = min(row.places("herb"), default=len(row.tokens))
        last_colon = max(
            (place for place in row.places("colon") if row.kind(place + 1) in ("herb", "line")),
            default=-1,
        )
        for index in self._titles:
            token = row.tokens[index]
            is_edited = row.kind(row.after(index, ("comma",))) in ("add", "remove")
            is_given = index > first_herb and row.kind(index + 1) not in ("heading", "colon")
            title = self._reader.prose.patterns.title.search(token.text[-20:])
            if not (is_edited or is_given) or index < last_colon or (title and title["varied"]):
                continue
            formula = self._reader.prose.formula(token.text)
            herbs = tuple(h for h in formula.herbs if h not in self._removed) if formula else ()
            if not herbs or 2 * len(listed.intersection(herbs)) <= len(herbs):
                self._order.unlisted[self._typed(token)] = herbs
