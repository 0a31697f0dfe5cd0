"""Numbers in figures or words, and the pack's patterns that hold them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from knowledge.normalise import Span
from knowledge.schema.facts import Measure, Numerals, Quantity, Rule

_FIGURES = r"\d{1,4}(?:\.\d{1,3})?(?!\d)"


class Numbers:
    def __init__(self, numerals: Numerals) -> None:
        self._numerals = numerals
        written = "".join((*numerals.digits, *numerals.tens))
        single = f"(?:{_FIGURES}|[{written}]{{1,5}}+|{'|'.join(numerals.vague)})"
        self._between = re.compile("|".join(map(re.escape, numerals.range)))
        self._number = (
            f"(?<![\\d.{written}])(?P<n>{single}(?:(?:{self._between.pattern}){single})?)"
        )
        self.compile = cache(self._compile)

    def _compile(self, pattern: str) -> re.Pattern[str]:
        """A pattern of the pack. Its first {n} is the group `n`."""
        unnamed = self._number.replace("?P<n>", "?:")
        return re.compile(pattern.replace("{n}", self._number, 1).replace("{n}", unnamed))

    def matches(self, text: str, rule: Rule) -> Iterable[re.Match[str]]:
        if rule.hint and not any(map(text.__contains__, rule.hint)):
            return ()
        return self.compile(rule.pattern).finditer(text)

    def value(self, text: str) -> float:
        """The middle of a range, or the one number."""
        values = [self._single(piece) for piece in self._between.split(text)]
        return sum(values) / len(values)

    def quantities(self, text: str, rules: Sequence[Quantity]) -> Iterator[tuple[Span, float]]:
        """Every match of the rules, with its value in their unit."""
        for rule in rules:
            for match in self.matches(text, rule):
                groups = match.groupdict()
                half = 0.5 if groups.get("half") else 0
                months = self.value(groups["months"]) / 12 if groups.get("months") else 0
                yield match.span(), (self.value(match["n"]) + half + months) * rule.scale

    def measured(self, text: str, measures: Sequence[Measure]) -> Iterator[tuple[Span, str]]:
        """Every reading that means something, with what it means."""
        for measure in measures:
            for match in self.matches(text, measure):
                value = self.value(match["n"])
                reached = (wording for least, wording in measure.means.items() if value >= least)
                if wording := next(reached, None):
                    yield match.span(), wording

    def _single(self, text: str) -> float:
        numerals = self._numerals
        if text[0].isdecimal():
            return float(text)
        if text in numerals.vague:
            return numerals.vague[text]
        total, digits = 0.0, list[int]()
        for character in text:
            if character in numerals.tens:
                total += (_mean(digits) or 1) * numerals.tens[character]
                digits = []
            elif numerals.digits[character]:
                digits.append(numerals.digits[character])
        return total + _mean(digits)


def _mean(digits: Sequence[int]) -> float:
    """Neighbouring digits are a range: 三四 is three or four."""
    return sum(digits) / len(digits) if digits else 0
