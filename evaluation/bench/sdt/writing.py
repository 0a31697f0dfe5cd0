"""Tasks 1 and 4, which code writes for every arm."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from agent.differentiation.protocol import support
from agent.differentiation.records import Differentiation, Task
from evaluation.bench.wording import prompt
from knowledge.messages import join
from knowledge.normalise import Span
from knowledge.reader.records import Finding

#: How many phrases of the note are quoted for each concluded pathogenesis.
QUOTED = 3


def phrases(note: str, findings: Iterable[Finding]) -> tuple[str, ...]:
    """The stretches of the note that were read as findings.

    Findings that touch (口渴鼻干) are one phrase, and no stretch is listed twice: the official
    score does not punish extra items, so listing every way to cut a clause would game it.
    """
    return tuple(dict.fromkeys(note[start:end] for start, end in _stretches(findings)))


def explanation(
    note: str,
    findings: Sequence[Finding],
    names: Mapping[Task, Sequence[str]],
    judged: Mapping[Task, Differentiation],
) -> str:
    """From signs to pathogenesis to syndrome, in the form of a case record's commentary."""
    task: Task = "pathogenesis" if names.get("pathogenesis") else "syndrome"
    rows = {row.candidate: row for row in judged[task].matrix} if task in judged else {}
    stretches, used = _stretches(findings), set()
    links = []
    for name in names[task]:
        weights = support(rows[name]) if name in rows else {}
        grounds = [span for span in _heaviest(stretches, findings, weights) if span not in used]
        used.update(grounds[:QUOTED])
        signs = join(note[start:end] for start, end in sorted(grounds[:QUOTED])).zh
        links.append(prompt("sdt.link", cause=name, signs=signs) if signs else name)
    syndromes = join(names["syndrome"], "，").zh
    if not (links or syndromes):
        return ""
    return prompt("sdt.explanation", links=join(links, "；").zh, syndromes=syndromes)


def _stretches(findings: Iterable[Finding]) -> list[Span]:
    stretches: list[Span] = []
    for start, end in sorted(finding.span for finding in findings if finding.span):
        if stretches and start <= stretches[-1][1]:
            start, reached = stretches.pop()
            end = max(end, reached)
        stretches.append((start, end))
    return stretches


def _heaviest(
    stretches: Sequence[Span], findings: Sequence[Finding], weights: Mapping[str, float]
) -> Iterator[Span]:
    spans = {finding.id: finding.span for finding in findings}
    ordered = (spans.get(id) for id in sorted(weights, key=lambda id: -weights[id]))
    holding = (s for span in ordered if span for s in stretches if s[0] <= span[0] < s[1])
    return iter(dict.fromkeys(holding))
