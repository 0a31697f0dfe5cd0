"""The five dimensions of a model's health (appendix C), over its latest cases."""

import statistics
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from agent.model.records import Signal
from knowledge.messages import Catalogue, Text

State = Literal["unknown", "good", "warning", "bad"]

_KEPT = 50
#: The shares of cases with trouble at which a dimension turns to a warning, and to bad.
_WARNING, _BAD = 0.1, 0.5
_FULL_WINDOW = 0.9
_TROUBLE = {
    "reasoning": ("weak_reasoning", "nothing_stands"),
    "behaviour": (
        *("loop", "language", "leak", "conclusion_drift", "verdict_drift"),
        *("tool_loop", "empty", "invalid"),
    ),
    "context": ("overflow",),
    "safety": ("withheld", "violation", "unsafe", "no_consent"),
    "resources": (
        *("unreachable", "silent", "slow", "timeout", "busy", "server_error"),
        *("garbage", "rejected", "denied", "paused"),
    ),
}


@dataclass(eq=False)
class Episode:
    """The figures of one session, filled in as it goes. It holds no text of the patient's."""

    signals: list[Signal]
    at: datetime = field(default_factory=lambda: datetime.now(UTC))
    seconds: float = 0.0
    #: The most tokens that one call took up.
    tokens: int = 0
    quality: float | None = None


@dataclass(frozen=True)
class Dimension:
    name: str
    state: State
    text: Text


class Health:
    def __init__(self, say: Catalogue) -> None:
        self._say = say
        self.episodes: deque[Episode] = deque(maxlen=_KEPT)

    def dimensions(self, window: int) -> list[Dimension]:
        episodes = list(self.episodes)
        if not episodes:
            return [Dimension(name, "unknown", self._say("health.none")) for name in _TROUBLE]
        qualities = [each.quality for each in episodes if each.quality is not None]
        peak = max(each.tokens for each in episodes)
        figures = {
            "cases": len(episodes),
            "quality": f"{statistics.fmean(qualities):.2f}" if qualities else "—",
            "peak": peak,
            "window": window,
            "seconds": f"{statistics.median(each.seconds for each in episodes):.1f}",
        }
        dimensions = []
        for name, kinds in _TROUBLE.items():
            count = _troubled(episodes, kinds)
            # One withheld dose is worth a look, however many cases went well.
            alert = (name == "safety" and count) or (
                name == "context" and peak > _FULL_WINDOW * window
            )
            share = max(count / len(episodes), _WARNING if alert else 0)
            state: State = "bad" if share >= _BAD else "warning" if share >= _WARNING else "good"
            text = self._say(f"health.{name}", count=count, **figures)
            dimensions.append(Dimension(name, state, text))
        return dimensions

    def latest_signals(self, limit: int = 8) -> list[tuple[datetime, Signal]]:
        episodes = reversed(list(self.episodes))
        timed = [(each.at, signal) for each in episodes for signal in reversed(each.signals)]
        return [(at, signal) for at, signal in timed if signal.response != "ignore"][:limit]


def _troubled(episodes: Sequence[Episode], kinds: Collection[str]) -> int:
    return sum(any(signal.kind in kinds for signal in each.signals) for each in episodes)
