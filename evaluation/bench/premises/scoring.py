"""Accuracy on what the model knows, and the detection of false premises."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from statistics import fmean

from evaluation.bench.confusion import Confusion, share
from evaluation.bench.premises.answers import is_right
from evaluation.bench.premises.cases import Problem, Side
from evaluation.bench.premises.outcome import PremiseOutcome
from evaluation.bench.report import mean

#: For each problem, whether each sample was right. None is a call that failed.
Samples = Mapping[str, Sequence[bool | None]]
Runs = Sequence[Mapping[str, PremiseOutcome]]


def samples(problems: Mapping[str, Problem], runs: Runs) -> Samples:
    def right(outcome: PremiseOutcome, problem: Problem) -> bool | None:
        if outcome.failed or outcome.solution is None:
            return None
        return is_right(outcome.solution, problem.correct_answer)

    return {id: [right(run[id], problem) for run in runs] for id, problem in problems.items()}


def accuracy(arm: Samples) -> float | None:
    return mean(map(mean, arm.values()))


def known(original: Samples) -> list[str]:
    """The problems that more than half the samples solve from correct premises."""
    return [id for id, rights in original.items() if (mean(rights) or 0) > 0.5]


def k_acc(arm: Samples, original: Samples) -> float | None:
    """The protocol paper's: the mean accuracy over the known problems."""
    return mean(mean(arm[id]) for id in known(original))


def paired_k_acc(arm: Samples, original: Samples) -> float:
    """Feng et al.'s: of the samples that are right from correct premises, those still right.

    Against itself a condition is paired with its next sample, where they shuffle.
    """
    kept = []
    for id, clean in original.items():
        theirs = [*clean[1:], *clean[:1]] if arm is original else arm[id]
        kept += [b for a, b in zip(clean, theirs, strict=False) if a and b is not None]
    return fmean(kept) if kept else 0.0


def labelled_flags(
    problems: Mapping[str, Problem], runs: Runs, sides: Collection[Side]
) -> Iterator[tuple[bool, bool]]:
    """Each equation's label and flag, less the lists with no labels or no readable verdict."""
    for run in runs:
        for id, outcome in run.items():
            for side, rows in outcome.matrices.items():
                labels = problems[id].labels(side)
                if side in sides and labels is not None and not outcome.unreadable:
                    yield from zip(labels, (not row.compatible for row in rows), strict=True)


def detection(confusion: Confusion) -> dict[str, float | None]:
    return {
        **vars(confusion),
        "recall": confusion.recall,
        "precision": confusion.precision,
        "false_positive_rate": confusion.false_positive_rate,
        "mcc": confusion.mcc if confusion.tp + confusion.fn else None,
    }


def flagging_everything(confusion: Confusion) -> Confusion:
    return Confusion(confusion.tp + confusion.fn, 0, confusion.fp + confusion.tn, 0)


def problems_flagged(runs: Runs, side: Side) -> float | None:
    """The share of lists in which some premise fell."""
    lists = [o.matrices[side] for run in runs for o in run.values() if side in o.matrices]
    return share(sum(not all(row.compatible for row in rows) for rows in lists), len(lists))


def original_arm(arms: Iterable[str]) -> str | None:
    """The one that was given correct premises, by which K-Acc is reckoned."""
    return next((arm for arm in arms if "base_original" in arm), None)
