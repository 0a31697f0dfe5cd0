"""ClinConsensus's three percentages, and the signed score of HealthBench and GAPS."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from evaluation.bench.confusion import share
from evaluation.bench.report import mean
from evaluation.bench.rubrics.cases import RubricCase, Scheme
from evaluation.bench.rubrics.outcome import Verdicts


@dataclass(frozen=True, slots=True)
class Tally:
    """One graded response. Criteria that describe a fault count in `score` alone."""

    met: int
    verdicts: int
    criteria: int
    unreadable: int
    #: The points of the met criteria over all positive points; None if there are none.
    score: float | None

    @classmethod
    def of(cls, case: RubricCase, verdicts: Verdicts | None) -> "Tally":
        verdicts = verdicts or ()
        pairs = list(zip(case.points, verdicts, strict=False))
        faults = [met for points, met in pairs if points < 0]
        earned = sum(points for points, met in pairs if met)
        return cls(
            met=verdicts.count(True) - faults.count(True),
            verdicts=len(verdicts) - len(faults),
            criteria=len(case.criteria),
            unreadable=verdicts.count(None),
            score=share(earned, sum(points for points in case.points if points > 0)),
        )


def cacs(met: int, k: int, criteria: int = 30) -> float:
    """One case's Clinician-Anchored Coverage Score."""
    return 100 * max(0, min(met, criteria) - k + 1) / (criteria - k + 1) if k <= criteria else 0.0


def case_cacs(tallies: Sequence[Tally], k: int) -> list[float]:
    """Cases with different numbers of criteria are held to the largest, as officially."""
    criteria = max(tally.criteria for tally in tallies)
    return [cacs(tally.met, k, criteria) for tally in tallies]


def measures(tallies: Iterable[Tally], scheme: Scheme, k: int) -> dict[str, float | None]:
    """The threshold is calibrated for ClinConsensus's criteria, so the others go without it."""
    group = list(tallies)
    met, verdicts = sum(each.met for each in group), sum(each.verdicts for each in group)
    found = {"rubric_accuracy": share(100 * met, verdicts), "pass_at_k": None, "cacs": None}
    if scheme == "clinconsensus":
        passed = 100 * fmean(tally.met >= k for tally in group)
        return found | {"pass_at_k": passed, "cacs": fmean(case_cacs(group, k))}
    score = mean(tally.score for tally in group)
    return found | {"score": None if score is None else min(1.0, max(0.0, score))}
