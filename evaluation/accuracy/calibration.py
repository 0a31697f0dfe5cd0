"""Calibrates how many rows are concluded: `python -m evaluation.accuracy.calibration TRAIN`."""

import itertools
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import TypeVar, get_args

import click

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Task
from evaluation.accuracy.measures import case_of, summarise
from evaluation.accuracy.sets import Item, tcmeval
from evaluation.bench.sdt.scoring import jaccard
from knowledge.loader import Pack
from knowledge.reader.notes import NoteReader

Setting = TypeVar("Setting")

_FOLDS = 5
#: Values of a selection's `even` and `overlap`.
_GRID = list(itertools.product((0.8, 0.9, 1.05, 1.2, 1.35, 1.5), (0.0, 0.9, 1.8, 2.7)))


def cross_validated(scores: Mapping[Setting, Sequence[float]]) -> list[float]:
    """Each case's score under the setting that is best on the other folds."""
    count = len(next(iter(scores.values())))

    def best_without(fold: int) -> Setting:
        training = [number for number in range(count) if number % _FOLDS != fold]
        return max(scores, key=lambda setting: sum(scores[setting][n] for n in training))

    chosen = [best_without(fold) for fold in range(_FOLDS)]
    return [scores[chosen[number % _FOLDS]][number] for number in range(count)]


def scores_by_setting(items: Sequence[Item], pack: Pack) -> dict[tuple[float, float], list[float]]:
    # With kappa 0 nothing is re-examined, so the cells do not depend on the selection.
    reader, differentiator = NoteReader(pack), Differentiator(pack, kappa=0)
    scores: dict[tuple[float, float], list[float]] = {setting: [] for setting in _GRID}
    for item in items:
        result = differentiator.differentiate(case_of(item, reader))
        for even, overlap in _GRID:
            changes = {"even": even, "overlap": overlap}
            again = differentiator.replay(
                result.matrix, result.selection.model_copy(update=changes)
            )
            scores[even, overlap].append(jaccard(again.conclusion, item.answers))
    return scores


@click.command()
@click.argument("train", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(train: Path) -> None:
    """Search the dev cases of TCMEval-SDT's Train file, and report by cross-validation."""
    pack = Pack(Path(click.get_current_context().with_resource(TemporaryDirectory())))
    items = [item for item in tcmeval(train, pack) if item.part == "dev"]
    for task in get_args(Task):
        scores = scores_by_setting([item for item in items if item.asks == task], pack)
        _, (even, overlap) = max((fmean(each), setting) for setting, each in scores.items())
        [line] = summarise({task: score} for score in cross_validated(scores))
        click.echo(f"{line}  best: even {even}, overlap {overlap}")


if __name__ == "__main__":
    main()
