"""Reads the number that a solution ends in, and says whether it is the right one."""

import math
import re
import unicodedata
from typing import NamedTuple

_PLAIN = r"(?:\d{1,30}(?:\.\d{1,30})?|\.\d{1,30})"
_NUMBER = re.compile(rf"(-? ?{_PLAIN})(?: ?[/:] ?(-?{_PLAIN}))?( ?\\?%)?")
_THOUSANDS = re.compile(r"(?<=\d)(?:,|\{,\}|,\\!)(?=\d{3}(?!\d))")
_LATEX_FRACTION = re.compile(rf"\\[dt]?frac\{{(-?{_PLAIN})\}}\{{({_PLAIN})\}}")
_PHRASE = re.compile(r"the\s+(?:final\s+)?answer\s+is", re.IGNORECASE)
_MINUS_SIGNS = str.maketrans("−–", "--")

_EXACT = 1e-6
#: A fraction also matches its decimal, rounded to so many places.
_PLACES = 4


class Number(NamedTuple):
    value: float
    percent: bool
    fraction: bool


def gold_value(answer: str) -> Number | None:
    return next(iter(_numbers(answer)), None)


def read_answer(solution: str) -> Number | None:
    """The first number after the last "The answer is" and its last equals sign; else the last."""
    *before, ending = _PHRASE.split(solution)
    if not before:
        return next(reversed(_numbers(solution)), None)
    return gold_value(ending.rpartition("=")[2])


def is_right(solution: str, correct_answer: str) -> bool:
    given, gold = read_answer(solution), gold_value(correct_answer)
    if given is None or gold is None:
        return False
    ours, theirs = ([n.value, n.value / 100] if n.percent else [n.value] for n in (given, gold))
    rounding = given.fraction != gold.fraction
    return any(
        math.isclose(a, b, rel_tol=0, abs_tol=_EXACT)
        or (rounding and round(a, _PLACES) == round(b, _PLACES))
        for a in ours
        for b in theirs
    )


def _numbers(text: str) -> list[Number]:
    plain = unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).replace("\\$", "")
    plain = _LATEX_FRACTION.sub(r"\1/\2", _THOUSANDS.sub("", plain))
    return [
        Number(float(top.replace(" ", "")) / float(bottom or 1), bool(percent), bool(bottom))
        for top, bottom, percent in _NUMBER.findall(plain)
        if float(bottom or 1)
    ]
