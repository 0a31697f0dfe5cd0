"""The compiled knowledge, and what it makes of one case before any candidate is judged."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent.differentiation.diseases import build_diseases, diagnose
from agent.differentiation.elements import Tally, build_weights, tally
from agent.differentiation.evidence import Evidence, gather
from agent.differentiation.phrases import build_phrase_reader
from agent.differentiation.records import Case
from agent.differentiation.standards import Standard, build_standards
from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.normalise import fold
from knowledge.reader.lexicon import lexicon
from knowledge.schema.element import Element


@dataclass(frozen=True, slots=True)
class Workup:
    case: Case
    evidence: Evidence
    tallies: Mapping[str, Tally]
    #: Best first, each with its score as a share of the best.
    diseases: Mapping[str, float]


class Knowledge:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.lexicon = lexicon(pack)
        self.elements = pack.entries("elements", Element)
        self.phrases = pack.compiled(build_phrase_reader)
        self.standards = pack.compiled(build_standards)
        self.say = pack.messages("differentiation")
        self._weights = pack.compiled(build_weights)
        self._diseases = pack.compiled(build_diseases)
        self._latest: Workup | None = None

    def work_up(self, case: Case) -> Workup:
        # Retrieval, judging, treatment and questions all ask about the same case in a row.
        latest = self._latest
        if latest is None or latest.case is not case:
            evidence = gather(case, self.lexicon)
            latest = self._latest = Workup(
                case,
                evidence,
                tally(evidence, self._weights, self.elements),
                diagnose(case, evidence, self._diseases, self.standards),
            )
        return latest

    def syndrome_name(self, wording: str) -> str:
        """The pack's name for a syndrome, or the wording itself where the pack has none."""
        folded = fold(wording).strip()
        known = self.pack.syndromes.find(folded) or self.pack.syndromes.find(folded[:-1])
        same = known and (
            self.pack.syndromes.find(folded)
            or self.phrases.elements(folded) == self.phrases.elements(folded[:-1])
        )
        return known.name if known and same else wording

    def standards_of(self, candidate: str, workup: Workup) -> list[Standard]:
        """Its general standard, and those under the diseases that the patient may have."""
        standards = self.standards.by_syndrome.get(self.syndrome_name(candidate), ())
        return [s for s in standards if s.disease is None or s.disease in workup.diseases]

    def label(self, candidate: str) -> Text:
        known = self.pack.syndromes.get(self.syndrome_name(candidate))
        return Text(candidate, known.en if known else candidate)
