"""Reads the numbers of a message: vital signs, laboratory values, ages and lengths of time."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from knowledge.normalise import fold
from knowledge.reader.matching import Matcher
from safety.emergency.schema import Measure, Quantities

_FAHRENHEIT = (93, 111)
_DAYS_IN_YEAR = 365
_BEFORE_PAIR = re.compile(r"[^\d。;\n]{0,16}(?=\d{2,3} ?/ ?\d{2,3}(?![\d/]))")
_CODE = re.compile(r"[a-z]\d{1,2}(?:[-~]\d+)?")


class Value(NamedTuple):
    start: int
    end: int
    name: str
    value: float


class Duration(NamedTuple):
    start: int
    end: int
    #: None for a full date, which may be today's.
    days: float | None
    #: A point in the past (3年前), as against a length (3年).
    ago: bool


def any_of(words: Iterable[str]) -> str:
    """A regular expression for the longest of `words`. An English one must end its word."""
    folded = sorted({fold(word) for word in words}, key=lambda word: (-len(word), word))
    return "|".join(re.escape(w) + ("(?![a-z])" if "a" <= w[-1:] <= "z" else "") for w in folded)


class QuantityReader:
    def __init__(self, table: Quantities) -> None:
        self._table = table
        labels: dict[str, Measure | None] = {w: m for m in table.measures for w in m.labels}
        labels |= {word: None for each in table.measures for word in each.but}
        self._labels = Matcher({fold(word): measure for word, measure in labels.items()})
        self._telling = {
            fold(unit): (each, factor)
            for each in table.measures
            for unit, factor in each.telling.items()
        }
        characters = "".join(word for word in table.numerals if not word.isascii())
        words = any_of(word for word in table.numerals if word.isascii())
        digits = r"(?<![\d.])\d{1,6}(?:\.\d{1,3})?(?!\d)"
        spoken = (
            rf"(?:\d{{1,3}}|[{characters}]{{1,5}}){table.point}[\d{characters}](?![\d{characters}])"
        )
        number = rf"(?P<number>{spoken}|{digits}|[{characters}]{{1,5}}|(?<![a-z])(?:{words}))"
        rough = f"(?:{any_of(table.roughly)}|[ -]){{0,3}}"
        units = any_of(unit for each in table.measures for unit in each.units if unit)
        self._reading = re.compile(
            rf"(?:{any_of(table.links)}|[ :=<>≥≤,(]|\)){{0,8}}{number}(?:[-~](?P<upper>{digits}))?"
            rf"(?:(?: ?/ ?| over )(?P<second>\d{{1,3}}))?"
            rf"(?:{rough}(?P<unit>{units})(?P<tenths>[\d{characters}](?![\d.{characters}]))?)?"
        )
        self._told = re.compile(
            rf"{number}(?:/(?P<second>\d{{1,3}}))?{rough}(?P<unit>{any_of(self._telling)})"
        )
        day, year = any_of(table.day), r"(?:19|20)\d\d"
        self._time = re.compile(
            rf"(?P<date>(?:{year}{table.year})?\d\d?{table.month}\d\d?(?:{day})"
            rf"|{year}[-./]\d\d?(?:[-./]\d\d?)?(?!\d))"
            rf"|(?P<year>{year}{table.year}(?:\d\d?{table.month})?)"
            rf"|{number}{rough}(?P<unit>{any_of(table.days)}){rough}"
            rf"(?:(?P<ago>{any_of(table.ago)})|(?P<other>{any_of(table.not_durations)}))?"
        )

    def values(self, text: str) -> list[Value]:
        found: list[Value] = []
        labelled: set[int] = set()
        for start, end, measure in self._labels.longest(text):
            # A pair such as 210/125 is a pressure whatever words lead to it.
            pair = measure and measure.second and _BEFORE_PAIR.match(text, end)
            if not (match := self._reading.match(text, pair.end() if pair else end)):
                continue
            if measure is None:
                labelled.add(match.start("number"))
            elif (factor := measure.units.get(match["unit"] or "")) and (
                match["unit"] or self._stands_alone(text, start, match)
            ):
                labelled.add(match.start("number"))
                found += self._values(start, match, measure, factor)
        for match in self._told.finditer(text):
            measure, factor = self._telling[match["unit"]]
            if match.start() not in labelled and (match["second"] or not measure.second):
                values = self._values(match.start(), match, measure, factor)
                found += (each for each in values if each.value >= measure.least_told)
        return found

    def durations(self, text: str) -> Iterator[Duration]:
        """Lengths of time, and dates. One that names only a year or a month is the past."""
        for match in self._time.finditer(text):
            if match["date"]:
                yield Duration(*match.span(), None, ago=True)
            elif match["year"]:
                yield Duration(*match.span(), _DAYS_IN_YEAR, ago=True)
            elif match["unit"] and not match["other"]:
                days = self._number(match["number"]) * self._table.days[match["unit"]]
                yield Duration(*match.span(), days, ago=bool(match["ago"]))

    def _stands_alone(self, text: str, start: int, match: re.Match[str]) -> bool:
        """Whether a number with no unit is a reading: those of 发热40天 and P16 are none."""
        if _CODE.fullmatch(text, start, match.end()):
            return False
        return not self._time.match(text, match.start("number"))

    def _values(
        self, start: int, match: re.Match[str], measure: Measure, factor: float
    ) -> Iterator[Value]:
        for written in filter(None, (match["number"], match.groupdict().get("upper"))):
            value = self._number(written) * factor
            if measure.fact == "temperature" and _FAHRENHEIT[0] < value < _FAHRENHEIT[1]:
                value = (value - 32) / 1.8
            elif measure.fact == "temperature" and value.is_integer():
                value += self._number(match.groupdict().get("tenths") or "0") / 10  # 39度5
            if measure.plausible[0] <= value <= measure.plausible[1]:
                yield Value(start, match.end(), measure.name, value)
                if measure.second and match["second"]:
                    yield Value(start, match.end(), measure.second, int(match["second"]) * factor)

    def _number(self, written: str) -> float:
        whole, point, tenths = written.partition(self._table.point)
        if point:
            return self._number(whole) + self._number(tenths) / 10
        numerals = self._table.numerals
        if written[0].isdigit() or written in numerals:
            return numerals.get(written) or float(written)
        total = digit = 0.0
        for value in (numerals[character] for character in written):
            if value >= 10:
                total, digit = total + (digit or 1) * value, 0
            else:
                digit = value
        # 两百二 is 220.
        return total + digit * (10 if numerals.get(written[-2]) == 100 else 1)
