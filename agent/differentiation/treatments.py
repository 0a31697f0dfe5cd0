"""Chooses formulas by disease and main syndrome."""

from collections.abc import Sequence

from agent.differentiation.records import Treatment
from agent.differentiation.workup import Knowledge, Workup

_LIMIT = 6


def treatments(syndromes: Sequence[str], workup: Workup, knowledge: Knowledge) -> list[Treatment]:
    found: dict[tuple[str, ...], Treatment] = {}
    for syndrome in syndromes:
        standards = knowledge.standards_of(syndrome, workup)
        for standard in sorted(standards, key=lambda s: -workup.diseases.get(s.disease or "", 0)):
            for written in standard.formulas:
                formulas = (written,) if written in knowledge.pack.formulas else written.split("合")
                if all(name in knowledge.pack.formulas for name in formulas):
                    treatment = Treatment(
                        syndrome=syndrome,
                        disease=standard.disease,
                        principle=standard.principle[0],
                        principle_en=standard.principle[1],
                        formulas=tuple(formulas),
                    )
                    found.setdefault(treatment.formulas, treatment)
    return list(found.values())[:_LIMIT]
