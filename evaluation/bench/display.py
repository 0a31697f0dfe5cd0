"""A report's values as a reader sees them, and its plots' geometry."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from evaluation.bench.manifest import Manifest
from evaluation.bench.report import Line, Plot, Point, Table, Value
from evaluation.bench.wording import word
from knowledge.messages import Language, Text

_PERCENTAGES = ("rubric_accuracy", "pass_at_k", "cacs")
_ONE_PLACE = (*_PERCENTAGES, "findings_listed", "characters", "seconds_a_case")
_SMALLEST_P = 0.001
_TICKS = 5
_MANIFEST_FACTS = (
    *("format", "arms", "repetitions", "limit", "kappa", "base_skill", "k", "judges"),
    *("model", "models_reported", "parallel", "timeout", "prompt_tokens", "completion_tokens"),
    *("program", "knowledge", "started", "finished", "seconds"),
)


def shown(value: Value, column: str, language: Language) -> str:
    if isinstance(value, Text):
        return value[language]
    if not isinstance(value, float):
        return "" if value is None else str(value)
    if column.startswith("p_") and value < _SMALLEST_P:
        return f"{value:.1e}"
    return f"{value:.1f}" if column in _ONE_PLACE else f"{value:.3f}"


@dataclass(frozen=True)
class Grid:
    """A table in one language, with each interval in one cell."""

    table: Table
    language: Language

    @property
    def title(self) -> str:
        return word(f"table.{self.table.name}")[self.language]

    @property
    def note(self) -> str:
        return word(f"note.{self.table.name}")[self.language]

    @property
    def columns(self) -> list[str]:
        return [name for name in self.table.columns if not name.endswith("high")]

    def heading(self, column: str) -> str:
        return word("interval" if column.endswith("low") else f"column.{column}")[self.language]

    @property
    def numeric(self) -> set[str]:
        cells = (cell for line in self.table.lines for cell in line.items())
        return {column for column, value in cells if isinstance(value, int | float)}

    def cell(self, line: Line, column: str) -> str:
        # An interval, a difference and a deviation are on the scale of what they describe.
        on_cacs = column in ("low", "difference", "run_deviation") and line.get("cacs") is not None
        scale = "cacs" if on_cacs else column
        text = shown(line.get(column), scale, self.language)
        if text and column.endswith("low"):
            high = shown(line[column.removesuffix("low") + "high"], scale, self.language)
            return f"[{text}, {high}]"
        return text


@dataclass(frozen=True)
class Axis:
    start: float
    step: float
    steps: int

    @classmethod
    def over(cls, values: Sequence[float]) -> "Axis":
        """From zero, or below it, in round steps."""
        low, high = min(0, *values), max(0, *values)
        rough = (high - low or 1) / _TICKS
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(size * power for size in (1, 2, 2.5, 5, 10) if size * power >= rough - 1e-12)
        start = math.floor(low / step) * step
        return cls(start, step, max(1, math.ceil((high - start) / step - 1e-9)))

    @property
    def ticks(self) -> list[float]:
        return [round(self.start + count * self.step, 6) for count in range(self.steps + 1)]

    def at(self, value: float) -> float:
        """In percent of the axis."""
        return round(100 * (value - self.start) / (self.step * self.steps), 2)


@dataclass(frozen=True)
class Figure:
    plot: Plot

    @property
    def values(self) -> Axis:
        ends = (end for point in self.plot.points for end in (point.value, point.low, point.high))
        return Axis.over([end for end in ends if end is not None])

    @property
    def across(self) -> Axis:
        return Axis.over([point.x or 0 for point in self.plot.points])

    @property
    def curves(self) -> dict[Text | str, list[Point]]:
        curves = defaultdict(list)
        for point in sorted(self.plot.points, key=lambda point: point.x or 0):
            curves[point.label].append(point)
        return curves


def manifest_lines(manifest: Manifest, language: Language) -> Iterator[tuple[str, str]]:
    """What a reader needs to repeat the run."""
    for file in manifest.plan.files:
        yield file.name, f"SHA-256 {file.sha256}"
    facts = dict(manifest.plan) | dict(manifest)
    if manifest.format != "clinconsensus":
        facts["k"] = None
    if manifest.family != "sdt":
        facts["kappa"] = None
    for name in _MANIFEST_FACTS:
        if text := _fact(facts[name], language):
            yield word(f"fact.{name}")[language], text


def _fact(value: object, language: Language) -> str:
    match value:
        case None | False:
            return ""
        case True:
            return word("yes")[language]
        case datetime():
            return f"{value.astimezone():%Y-%m-%d %H:%M:%S %z}"
        case list() | tuple():
            return "; ".join(value)
    return str(value)
