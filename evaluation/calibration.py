"""Reads the labelled cases on which a model is calibrated."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from agent.assistant import Assistant
from agent.differentiation.records import Case
from agent.model.routing import Labelled
from evaluation.bench.sdt.cases import SdtCase, read_cases, standard_name
from evaluation.bench.sdt.scoring import jaccard
from evaluation.bench.sources import Source
from knowledge.errors import InputError
from knowledge.loader import Pack

#: Model-written notes of invented patients, with model-labelled syndromes.
SHIPPED = Path(__file__).parent / "calibration_cases.jsonl"


def labelled_cases(assistant: Assistant, path: Path, limit: int | None = None) -> list[Labelled]:
    """From any file that `bench run` takes for syndrome differentiation."""
    cases = read_cases(Source(path, assistant.pack)).values()
    if labelled := list(islice(_labelled(assistant, list(cases)), limit)):
        return labelled
    raise InputError("no_labels", f"{path.name} holds no case with its syndrome.")


def _labelled(assistant: Assistant, cases: Sequence[SdtCase]) -> Iterator[Labelled]:
    for each in cases:
        if gold := each.posed.names("syndrome", each.gold.syndrome):
            reading = assistant.reader.read(each.posed.text)
            case = Case(
                findings=reading.findings,
                facts=reading.facts,
                text=each.posed.text,
                candidates=assistant.accept_candidates(
                    list(each.posed.options["syndrome"].values())
                ),
            )
            yield Labelled(case, partial(_score, assistant.pack, gold))


def _score(pack: Pack, gold: Sequence[str], names: Sequence[str]) -> float:
    concluded, labelled = ([standard_name(name, pack) for name in each] for each in (names, gold))
    return jaccard(concluded, frozenset(labelled))
