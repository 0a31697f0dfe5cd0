"""The shipped samples, which README.md in this folder describes."""

from pathlib import Path

from evaluation.bench.plan import Input, Plan
from evaluation.bench.wording import refusal

FOLDER = Path(__file__).parent

#: By format: the cases, then any verdicts on them.
SAMPLES = {
    "tcmeval-sdt": ("sample-sdt.json",),
    "clinic-sheet": ("sample-clinic.csv",),
    "clinconsensus": ("sample-clinconsensus.jsonl", "sample-clinconsensus-verdicts.jsonl"),
    "healthbench": ("sample-healthbench.jsonl", "sample-healthbench-verdicts.jsonl"),
    "gaps": ("sample-gaps.jsonl", "sample-gaps-verdicts.jsonl"),
    "premises": ("sample-premises.jsonl",),
}


def sample_plan(name: str) -> Plan:
    if name not in SAMPLES:
        raise refusal("no_such_sample")
    file, *answers = (Input.of(FOLDER / each) for each in SAMPLES[name])
    return Plan(file=file, answers=tuple(answers))
