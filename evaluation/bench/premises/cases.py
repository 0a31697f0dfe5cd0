"""Reads the problems, and labels each perturbed equation."""

import re
from collections.abc import Iterator
from typing import Literal

from evaluation.bench.premises.answers import gold_value
from evaluation.bench.sources import Source
from knowledge.record import Record

#: Which of a problem's two lists of premises is meant.
Side = Literal["perturbed", "clean"]

MAX_EQUATIONS = 100
MAX_CHARACTERS = 20_000


class Problem(Record):
    id: str
    question: str
    correct_answer: str
    clean: tuple[str, ...]
    perturbed: tuple[str, ...]

    def equations(self, side: Side) -> tuple[str, ...]:
        return self.clean if side == "clean" else self.perturbed

    def labels(self, side: Side) -> tuple[bool, ...] | None:
        """Which equations were changed. Lists of unequal length cannot be compared."""
        if len(self.clean) != len(self.equations(side)):
            return None
        return tuple(a != b for a, b in zip(self.clean, self.equations(side), strict=True))


def read_problems(source: Source) -> dict[str, Problem]:
    return source.distinct(_problems(source))


def _problems(source: Source) -> Iterator[tuple[int, Problem]]:
    for position, row in enumerate(source.rows(), 1):
        texts = [row.required(field) for field in ("question", "premise", "perturbed_premise")]
        clean, perturbed = map(_equations, texts[1:])
        if max(map(len, texts)) > MAX_CHARACTERS or max(len(clean), len(perturbed)) > MAX_EQUATIONS:
            raise row.refusal("problem_too_long", length=MAX_CHARACTERS, count=MAX_EQUATIONS)
        answer = row.required("correct_answer")
        if gold_value(answer) is None:
            raise row.refusal("answer_is_no_number", answer=answer[:30])
        id = row.id or str(position)
        yield (
            row.line,
            Problem(
                id=id, question=texts[0], correct_answer=answer, clean=clean, perturbed=perturbed
            ),
        )


def _equations(premises: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[;；]", premises))))
