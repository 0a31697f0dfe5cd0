"""Tasks 1 and 4, which code writes for every arm."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from agent.differentiation.records import Decision, Task
from agent.differentiation.workup import Knowledge
from evaluation.bench.wording import prompt
from knowledge.normalise import Span
from knowledge.reader.records import Finding

#: How many phrases of the note are quoted for each concluded row.
QUOTED = 2


def phrases(note: str, findings: Iterable[Finding]) -> tuple[str, ...]:
    """The stretches of the note that were read as findings.

    Findings that touch (口渴鼻干) are one phrase, and no stretch is listed twice: the official
    score does not punish extra items, so listing every way to cut a clause would game it.
    """
    return tuple(dict.fromkeys(note[start:end] for start, end in _stretches(findings)))


def grounds(note: str, findings: Sequence[Finding], decision: Decision) -> list[str]:
    """The note's own words for what most supports each concluded row, in the note's order."""
    stretches, spans = _stretches(findings), {finding.id: finding.span for finding in findings}
    quoted: set[Span] = set()
    for row in (row for row in decision.matrix if row.candidate in decision.conclusion):
        weights = row.support
        heaviest = (spans.get(id) for id in sorted(weights, key=lambda id: -weights[id]))
        holding = dict.fromkeys(_holding(filter(None, heaviest), stretches))
        quoted.update(list(islice((span for span in holding if span not in quoted), QUOTED)))
    return [note[start:end] for start, end in sorted(quoted)]


def explanation(
    names: Mapping[Task, Sequence[str]], signs: Sequence[str], knowledge: Knowledge
) -> str:
    """The causal chain as a case record's commentary: location, cause, signs, nature, syndrome."""
    claimed = (each for name in names["syndrome"] for each in knowledge.phrases.elements(name))
    elements = [knowledge.elements[name] for name in dict.fromkeys(claimed)]
    links = {
        "location": "、".join(each.name for each in elements if each.kind == "location"),
        "cause": "，".join(names.get("pathogenesis", ())),
        "signs": "，".join(signs),
        "nature": "、".join(each.name for each in elements if each.kind == "nature"),
    }
    chain = "，".join(prompt(f"sdt.{link}", text=text) for link, text in links.items() if text)
    syndromes = "，".join(names["syndrome"])
    return prompt("sdt.explanation", chain=chain, syndromes=syndromes) if chain or syndromes else ""


def _stretches(findings: Iterable[Finding]) -> list[Span]:
    stretches: list[Span] = []
    for start, end in sorted(finding.span for finding in findings if finding.span):
        if stretches and start <= stretches[-1][1]:
            start, reached = stretches.pop()
            end = max(end, reached)
        stretches.append((start, end))
    return stretches


def _holding(spans: Iterable[Span], stretches: Sequence[Span]) -> Iterator[Span]:
    return (each for start, _ in spans for each in stretches if each[0] <= start < each[1])
