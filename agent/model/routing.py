"""Chooses how a model is used, from how it did on labelled cases (section 6.1 of the paper)."""

import contextlib
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case
from agent.model import floor
from agent.model.client import Client
from agent.model.combining import JointJudge
from agent.model.judge import Approach, zero_shot
from agent.model.memory import Calibration, Measure
from agent.model.records import Mode
from agent.model.session import Session
from agent.model.signals import ModelError

#: The first wins a tie: the knowledge judge keeps a say where it can, and light is the cheaper.
_VOTING: tuple[Mode, ...] = ("both", "light", "full")
#: The first arms, up to the light protocol. The full one takes several times as long.
_LIGHT_ARMS = 3
#: With one of these, a score would measure the connection and not the model.
_OUTAGES = ("unreachable", "denied", "no_consent", "rejected", "garbage", "busy")


@dataclass(frozen=True)
class Labelled:
    case: Case
    #: From 0 to 1, for the names that were concluded.
    score: Callable[[Sequence[str]], float]


def best_mode(measures: Mapping[str, Measure]) -> Mode:
    """A model that judges worse than the knowledge judge gets no vote, not even a shared one."""
    tried = [mode for mode in _VOTING if mode in measures]
    alone = max(measures[mode].score for mode in tried if mode != "both")
    if not alone or alone < measures["knowledge"].score:
        return "knowledge"
    return max(tried, key=lambda mode: measures[mode].score)


def calibrate(
    client: Client,
    differentiator: Differentiator,
    cases: Sequence[Labelled],
    progress: Callable[[], None] = lambda: None,
    light_only: bool = False,
) -> Calibration:
    """Measures each way of judging, and stores the best. Each case has the usual time limit."""
    trials: dict[str, list[Measure]] = defaultdict(list)
    for labelled in cases:
        arms = _arms(client, differentiator, labelled.case)
        for arm, names, seconds in islice(arms, _LIGHT_ARMS if light_only else None):
            score = labelled.score(names) if names else 0
            trials[arm].append(Measure(answered=bool(names), score=score, seconds=seconds))
        progress()
    measures = {arm: _mean(each) for arm, each in trials.items()}
    calibration = Calibration(
        mode=best_mode(measures),
        cases=len(cases),
        measures=measures,
        at=datetime.now(UTC),
    )
    client.memory.calibrated(calibration)
    return calibration


def _arms(
    client: Client, differentiator: Differentiator, case: Case
) -> Iterator[tuple[str, tuple[str, ...], float]]:
    """Each arm's own answer, and its seconds. A fallback is no answer."""
    began = time.monotonic()
    yield "knowledge", differentiator.differentiate(case).conclusion, time.monotonic() - began

    session, names = Session(client), tuple[str, ...]()
    with contextlib.suppress(ModelError):
        names = zero_shot(session, case, differentiator.candidates(case), Approach())
    yield "zero_shot", names, _seconds(session)

    for approach in (Approach("light"), Approach("full")):
        session = Session(client)
        result = floor.differentiate(differentiator, session, case, approach)
        yield approach.mode, () if result.degraded else result.conclusion, _seconds(session)

    # The two together need no further call: the full protocol's cells are the model's half.
    cells = {row.candidate: row.cells for row in result.matrix}
    same_rows = case.model_copy(update={"retrieved": tuple(cells)})
    joint = differentiator.differentiate(same_rows, JointJudge(differentiator.knowledge, cells))
    yield "both", () if result.degraded else joint.conclusion, _seconds(session)


def _seconds(session: Session) -> float:
    """Raises if the server was out of reach, or never said a word."""
    for signal in session.signals:
        if signal.response == "abort" and (signal.kind in _OUTAGES or not session.replies):
            raise ModelError(signal)
    return session.episode.seconds


def _mean(trials: Sequence[Measure]) -> Measure:
    return Measure(
        **{
            name: round(statistics.fmean(getattr(trial, name) for trial in trials), 3)
            for name in Measure.model_fields
        }
    )
