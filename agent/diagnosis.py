"""The whole result for one case: what was read, what was concluded and what is proposed."""

from agent.model.records import Judged
from agent.planning.records import Plan, Rejection
from knowledge.reader.records import Finding, Passage, PatientFacts
from safety.emergency.records import Alarm


class Diagnosis(Judged):
    findings: tuple[Finding, ...]
    facts: PatientFacts
    #: Clauses that look clinical and were not understood.
    unread: tuple[Passage, ...]
    #: Pairs of finding ids that cannot both be true.
    contradictions: tuple[tuple[str, str], ...]
    urgent: tuple[Alarm, ...]
    cautions: tuple[Alarm, ...]
    #: The clinician's own syndromes. Plans follow them, and `conclusion` stays the system's.
    chosen: tuple[str, ...] = ()
    plans: tuple[Plan, ...] = ()
    #: Proposals that failed their check, and gave way to the plans.
    rejected: tuple[Rejection, ...] = ()
    #: The version of the pack that made it.
    knowledge: str

    @property
    def treated(self) -> tuple[str, ...]:
        return self.chosen or self.conclusion

    def settled(self, confidence: float) -> bool:
        """Whether it is licensed and reaches this confidence. If not, it is provisional."""
        return self.licensed and self.confidence >= confidence
