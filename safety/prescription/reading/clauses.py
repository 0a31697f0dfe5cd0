"""The clauses that hold prose, which has still to be accounted for."""

from collections.abc import Iterator
from itertools import groupby
from re import Pattern

from knowledge.normalise import Span
from safety.prescription.reading.order import Clause
from safety.prescription.reading.row import Row
from safety.prescription.reading.tokens import Token

_ENDS = ("comma", "stop", "line", "herb")
_SPOKEN_OF = ("mention", "alongside")
_LONGEST_VALUE = 12


def clauses(row: Row, labels: Pattern[str]) -> Iterator[Clause]:
    first_herb = min(row.places("herb"), default=len(row.tokens))

    def is_end(index: int) -> bool:
        return row.kind(index) in _ENDS or (index > first_herb and row.kind(index) == "amount")

    for ends, group in groupby(range(len(row.tokens)), is_end):
        places = list(group)
        if ends:
            continue
        is_story = places[0] < first_herb
        tokens = [row.tokens[index] for index in places if not _is_on_form(row, index, labels)]
        prose = _spans(tokens, ("prose", "title") if is_story else ("prose",))
        mentions = _spans(tokens, _SPOKEN_OF)
        if prose or mentions:
            span = tokens[0].start, tokens[-1].end
            yield Clause(_joined(tokens), span, prose, mentions, is_story)


def _spans(tokens: list[Token], kinds: tuple[str, ...]) -> tuple[Span, ...]:
    return tuple((token.start, token.end) for token in tokens if token.kind in kinds)


def _is_on_form(row: Row, index: int, labels: Pattern[str]) -> bool:
    """Whether it is a label such as 姓名： or 四物汤：, or the short name that follows one."""
    token = row.tokens[index]
    if row.kind(index + 1) == "colon" and (labels.fullmatch(token.text) or token.word):
        return True
    is_value = row.kind(index - 1) == "colon" and row.kind(index - 2) == "prose"
    return (
        is_value
        and len(token.text) <= _LONGEST_VALUE
        and bool(labels.search(row.tokens[index - 2].text))
    )


def _joined(tokens: list[Token]) -> str:
    return "".join(
        f" {token.text} " if token.text.isascii() else token.text for token in tokens
    ).strip()
