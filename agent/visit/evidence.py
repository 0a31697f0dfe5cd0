"""The standing evidence of a visit: how later findings replace earlier ones, and what it lacks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from knowledge.loader import Pack
from knowledge.reader.lexicon import lexicon
from knowledge.reader.records import Finding, Reading

Part = Literal["complaint", "symptoms", "tongue", "pulse"]
PARTS: tuple[Part, ...] = get_args(Part)

#: How many findings, the complaint included, it takes to cover "symptoms".
ENOUGH_SYMPTOMS = 3
#: Kinds of finding that one look or touch gives as a whole.
EXAMINED = ("tongue", "coating", "pulse")

#: How a message stands to what was said before.
Manner = Literal["adds", "states", "corrects"]
#: The examinations that a mere mention replaces. The tongue's body is often noted a part at a time.
RETAKEN: dict[Manner, tuple[str, ...]] = {
    "adds": (),
    "states": ("coating", "pulse"),
    "corrects": EXAMINED,
}


@dataclass(frozen=True)
class Change:
    added: tuple[Finding, ...] = ()
    dropped: tuple[Finding, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.added or self.dropped)

    @property
    def withdrawn(self) -> list[Finding]:
        """What was dropped, and not merely given another status."""
        restated = {finding.term for finding in self.added}
        return [finding for finding in self.dropped if finding.term not in restated]

    @classmethod
    def between(cls, before: Reading, after: Reading) -> "Change":
        old, new = ({finding.id for finding in each.findings} for each in (before, after))
        return cls(
            tuple(finding for finding in after.findings if finding.id not in old),
            tuple(finding for finding in before.findings if finding.id not in new),
        )


def missing(pack: Pack, reading: Reading) -> list[Part]:
    stated = [
        (each, kind_of(pack, each))
        for each in reading.findings
        if each.status in ("present", "denied")
    ]
    present = {kind for each, kind in stated if each.status == "present"}
    symptoms = [each for each, kind in stated if kind not in EXAMINED]
    covered: dict[Part, bool] = {
        "complaint": any(each.status == "present" and not each.routine for each in symptoms),
        "symptoms": len({each.term for each in symptoms}) >= ENOUGH_SYMPTOMS,
        "tongue": bool(present & {"tongue", "coating"}),
        "pulse": "pulse" in present,
    }
    return [part for part in PARTS if not covered[part]]


def completeness(pack: Pack, reading: Reading) -> float:
    return 1 - len(missing(pack, reading)) / len(PARTS)


def merged(pack: Pack, standing: Reading, later: Reading, manner: Manner = "states") -> Reading:
    """The standing evidence once `later` is heard. What it only repeats stays as it was."""
    current = list({each.term: each for each in later.findings if _speaks_of_now(each)}.values())
    superseded = [
        old for old in standing.findings if any(_supersedes(pack, new, old) for new in current)
    ]
    # An examination that is described afresh replaces the old description whole.
    described = {kind_of(pack, new) for new in current if new.status == "present" and not new.site}
    contradicted = {kind_of(pack, old) for old in superseded if old.status == "present"}
    retaken = described & {*RETAKEN[manner], *contradicted.intersection(EXAMINED)}
    superseded += [old for old in standing.findings if kind_of(pack, old) in retaken]
    repeated = {_claim(finding) for finding in later.findings}
    kept = without(standing, (old for old in superseded if _claim(old) not in repeated))
    known = {_claim(finding) for finding in kept.findings}
    fresh = without(later, (new for new in later.findings if _claim(new) in known))
    return Reading(
        findings=kept.findings + fresh.findings,
        facts=standing.facts.updated(later.facts),
        unread=standing.unread + later.unread,
        contradictions=kept.contradictions + fresh.contradictions,
    )


def without(reading: Reading, findings: Iterable[Finding]) -> Reading:
    gone = {finding.id for finding in findings}
    return reading.model_copy(
        update={
            "findings": tuple(each for each in reading.findings if each.id not in gone),
            "contradictions": tuple(
                each for each in reading.contradictions if gone.isdisjoint(each)
            ),
        }
    )


def _supersedes(pack: Pack, new: Finding, old: Finding) -> bool:
    if old.status == "other_person" or (old.site and new.site and old.site != new.site):
        return False
    if old.term == new.term:
        return old.status != new.status
    terms = lexicon(pack)
    if new.status == "present":
        if old.status == "present":
            return terms.conflict(new.term, old.term)
        return old.status == "denied" and old.term in terms.implied(new.term)
    # "No headache now" also ends the distending headache of an earlier turn.
    ends = new.status in ("denied", "past")
    return ends and old.status == "present" and new.term in terms.implied(old.term)


def _speaks_of_now(finding: Finding) -> bool:
    return finding.status != "other_person" and finding.section not in ("history", "family")


def _claim(finding: Finding) -> tuple[str, str, str | None]:
    return finding.term, finding.status, finding.site


def kind_of(pack: Pack, finding: Finding) -> str:
    # A stored visit may hold a term that a later pack no longer has.
    entry = pack.findings.get(finding.term)
    return entry.kind if entry else "symptom"
