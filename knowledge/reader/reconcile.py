"""Makes one account of a note's many mentions."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from knowledge.normalise import Span
from knowledge.reader.lexicon import Lexicon
from knowledge.reader.records import Finding
from knowledge.schema.reading import Section, Status

#: Which mention of a finding stands for the rest, best first.
_RANK: tuple[Section, ...] = (
    "chief",
    "current",
    "examination",
    "tests",
    "course",
    "history",
    "family",
)
_PRESENT_STATE: tuple[Section, ...] = ("chief", "current", "examination")
#: Today's description of one of these replaces any earlier one whole.
_TAKEN_AFRESH = ("tongue", "coating", "pulse")


@dataclass(slots=True)
class Mention:
    term: str
    #: In the normalised text.
    span: Span
    status: Status
    section: Section
    site: str | None = None
    routine: bool = False
    #: Stands in the story of the illness.
    story: bool = False
    #: The note says here that it is over.
    ended: bool = False


def reconcile(mentions: Sequence[Mention], lexicon: Lexicon) -> list[Mention]:
    """One mention for each finding and status, in order. What was overtaken becomes past."""
    _retire(mentions, lexicon)
    present = {mention.term for mention in mentions if mention.status == "present"}
    today = {m.term for m in mentions if m.status == "present" and not m.story}
    best: dict[tuple[str, Status, str | None], Mention] = {}
    for mention in sorted(mentions, key=lambda m: (_RANK.index(m.section), m.routine)):
        if mention.status == "past" and mention.term in present:
            continue
        if mention.status == "denied" and mention.story and mention.term in today:
            continue
        best.setdefault((mention.term, mention.status, mention.site), mention)
    kept = set(map(id, best.values()))
    return [mention for mention in mentions if id(mention) in kept]


def _retire(mentions: Sequence[Mention], lexicon: Lexicon) -> None:
    ended: set[str] = set()
    ruled_out: set[str] = set()
    retaken: set[str] = set()
    for mention in reversed(mentions):
        implied = lexicon.implied(mention.term)
        kind = lexicon.kinds[mention.term]
        overruled = mention.story and (kind in retaken or not implied.isdisjoint(ruled_out))
        if mention.status == "present" and (overruled or not implied.isdisjoint(ended)):
            mention.status = "past"
        if kind in _TAKEN_AFRESH and not mention.story and mention.section in _PRESENT_STATE:
            retaken.add(kind)
        if mention.ended and mention.status == "past":
            ended.add(mention.term)
        elif not (mention.story or (mention.routine and mention.section == "examination")):
            ruled_out |= _rules_out(mention, lexicon)


def _rules_out(mention: Mention, lexicon: Lexicon) -> frozenset[str]:
    if mention.section not in _PRESENT_STATE or mention.site:
        return frozenset()
    if mention.status == "denied":
        return frozenset((mention.term,))
    return lexicon.excluded(mention.term) if mention.status == "present" else frozenset()


def contradictions(
    findings: Sequence[Finding], lexicon: Lexicon, general: Container[str]
) -> Iterator[tuple[str, str]]:
    """Pairs of ids. A denial of something `general`, such as pain, is taken to be local."""
    current = [finding for finding in findings if finding.section in _PRESENT_STATE]
    asserting: dict[tuple[str, str | None], list[Finding]] = defaultdict(list)
    for finding in current:
        for term in lexicon.implied(finding.term) if finding.status == "present" else ():
            asserting[term, finding.site].append(finding)
    order = {finding.id: index for index, finding in enumerate(findings)}
    pairs: set[tuple[int, int]] = set()
    for finding in current:
        opposed = lexicon.excluded(finding.term) if finding.status == "present" else frozenset()
        if finding.status == "denied" and finding.term not in general:
            opposed = frozenset((finding.term,))
        for term in opposed:
            for other in asserting.get((term, finding.site), ()):
                first, second = sorted((order[finding.id], order[other.id]))
                if findings[first].span != findings[second].span:
                    pairs.add((first, second))
    return ((findings[first].id, findings[second].id) for first, second in sorted(pairs))
