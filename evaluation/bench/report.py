"""Scores as tables and plots, apart from any language or file format."""

from collections.abc import Iterable, Mapping
from statistics import fmean, stdev
from typing import Any

from evaluation.bench.wording import document
from knowledge.messages import Text
from knowledge.record import Record

Value = Text | str | int | float | None
Line = dict[str, Value]
Summary = dict[str, Any]


class Table(Record):
    #: Its title, note and column heads are in `data/report.yaml`.
    name: str
    lines: list[Line]

    @property
    def columns(self) -> list[str]:
        """Those that hold something."""
        named = dict.fromkeys(column for line in self.lines for column in line)
        return [name for name in named if any(line.get(name) is not None for line in self.lines)]


class Point(Record):
    label: Text | str
    value: float
    low: float | None = None
    high: float | None = None
    #: The place on a curve.
    x: float | None = None
    published: bool = False


class Plot(Record):
    #: The column that is plotted.
    measure: str
    points: list[Point]
    #: What `Point.x` stands for. With it, the points of one label form a curve.
    across: str | None = None


class Report(Record):
    summary: Summary
    warnings: list[Text]
    #: The first holds the headline scores, and the last has a line for each case.
    tables: list[Table]
    plots: list[Plot]


def mean(values: Iterable[float | None]) -> float | None:
    """Of the values that are there."""
    present = [value for value in values if value is not None]
    return fmean(present) if present else None


def deviation(values: Iterable[float | None]) -> float | None:
    present = [value for value in values if value is not None]
    return stdev(present) if len(present) > 1 else None


def published(benchmark: str) -> list[Line]:
    """The papers' figures, each with the split that it was measured on."""
    return document("published", dict[str, list[Line]]).get(benchmark, [])


def published_points(lines: Iterable[Mapping[str, Value]], measure: str) -> list[Point]:
    return [
        Point(label=name, value=value, published=True)
        for line in lines
        if isinstance(value := line.get(measure), float) and isinstance(name := line["arm"], Text)
    ]
