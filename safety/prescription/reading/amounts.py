"""Numbers and amounts, in figures or Chinese numerals, in grams or the old units."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from safety.prescription.reading.wording import Wording

Unit = Literal["metric", "traditional", "volume", "count", "bare", "vague"]


@dataclass(frozen=True, slots=True)
class Amount:
    unit: Unit
    #: Grams, or millilitres or pieces. A range gives its upper end; 0 is no usable figure.
    value: float = 0
    is_range: bool = False
    #: In a unit whose weight varies, so that grams given beside it are believed instead.
    is_approximate: bool = False

    @property
    def is_weight(self) -> bool:
        return self.unit in ("metric", "traditional")


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of `words`; an English one must not run on into a word."""
    ordered = sorted(words, key=len, reverse=True)
    # x may follow, as in 10gx7.
    options = (
        re.escape(word) + ("(?![a-wyz])" if word.isalpha() and word.isascii() else "")
        for word in ordered
    )
    return f"(?:{'|'.join(options)})"


class Amounts:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        digits = "".join(wording.digits)
        numeral = f"[{digits}{''.join(wording.tens)}]{{1,6}}(?:{wording.point}[{digits}]{{1,3}})?"
        figure = r"[0-9]{1,9}(?:\.[0-9]{1,6}|/[1-9](?![0-9]))?"
        single = f"(?:{figure}|{numeral}|(?<![a-z]){any_of(wording.numbers)})"
        dash = rf"\s*{any_of(wording.range_marks)}{{1,2}}\s*"
        metric, old = any_of(wording.metric), any_of(wording.traditional)
        #: A pattern for a number or a range.
        self.number = f"(?:{single}(?:{dash}{single})?)"
        #: A pattern for each kind of amount.
        self.patterns: dict[Unit, str] = {
            "metric": rf"{single}(?:(?:\s*{metric})?{dash}{single})?\s*{metric}{wording.half}?",
            "traditional": rf"(?:{single}\s*{old}{dash})?(?:{self.number}\s*{old}){{1,3}}"
            rf"{wording.half}?|{old}{wording.half}",
            "volume": rf"{self.number}\s*{any_of(wording.volumes)}",
            "count": rf"{self.number}\s*{any_of(wording.counts)}",
            "bare": f"{figure}(?:{dash}{figure})?",
            "vague": any_of(wording.vague),
        }
        self._single = re.compile(single)
        self._number = re.compile(self.number)
        self._dash = re.compile(dash)
        self._grams = wording.metric | wording.traditional
        self._weight = re.compile(rf"({single})?\s*({metric}|{old})({wording.half})?")

    def read(self, unit: Unit, text: str) -> Amount:
        """The amount that `patterns[unit]` matched."""
        ends = self._dash.split(text)
        if unit in ("metric", "traditional"):
            varies = any(word in text for word in self._wording.approximate) and unit != "metric"
            return Amount(unit, self._heaviest(ends), len(ends) > 1, varies)
        return Amount(unit, max(self.numbers(text), default=0), len(ends) > 1, unit != "bare")

    def numbers(self, text: str) -> list[float]:
        """Each number in `text`, a range counting as its upper end."""
        return [
            max(map(self._value, self._single.findall(found)))
            for found in self._number.findall(text)
        ]

    def _heaviest(self, ends: list[str]) -> float:
        # In 3-6g the first end borrows the unit of the second.
        last = self._weight.search(ends[-1])
        unit = last[2] if last else ""
        return max(self._weigh(end if self._weight.search(end) else end + unit) for end in ends)

    def _weigh(self, text: str) -> float:
        grams = sum(
            ((self._value(number) if number else 1) + (0.5 if half else 0)) * self._grams[unit]
            for number, unit, half in self._weight.findall(text)
        )
        return round(float(grams), 6)

    def _value(self, number: str) -> float:
        if number in self._wording.numbers:
            return self._wording.numbers[number]
        if number.isascii():
            top, _, bottom = number.partition("/")
            return float(top) / float(bottom or 1)
        whole, _, decimals = number.partition(self._wording.point)
        fraction = "".join(str(self._wording.digits[digit]) for digit in decimals)
        return self._whole(whole) + float(f"0.{fraction}")

    def _whole(self, numeral: str) -> int:
        digits, tens = self._wording.digits, self._wording.tens
        if not any(character in tens for character in numeral):
            values = [digits[character] for character in numeral]
            # 三四钱 is three or four; 一五 is fifteen.
            if len(values) == 2 and values[1] == values[0] + 1:
                return values[1]
            return int("".join(map(str, values)))
        total, digit, place = 0, 0, 1
        for character in numeral:
            if character in tens:
                total += (digit or 1) * tens[character]
                digit, place = 0, 10 if tens[character] == 100 else 1
            else:
                digit = digits[character]
                place = place if digit else 1
        # 一百二 is 120, and 一百零二 is 102.
        return total + digit * place
