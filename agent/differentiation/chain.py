"""The causal chain: four examinations, eight principles, nature, location, syndrome."""

from collections.abc import Collection, Sequence
from typing import get_args

from agent.differentiation.records import Row, Step
from agent.differentiation.workup import Knowledge, Workup
from knowledge.messages import Text, join
from knowledge.schema.element import Element, Principle

_FINDINGS_SHOWN = 6
_GROUNDS_SHOWN = 2


def causal_chain(
    concluded: Sequence[Row], workup: Workup, knowledge: Knowledge
) -> tuple[Step, ...]:
    if not concluded:
        return ()
    labels = {c.finding: knowledge.pack.findings[c.term].label for c in workup.evidence.clues}
    weights = {f: w for row in reversed(concluded) for f, w in row.support.items() if f in labels}
    decisive = set(sorted(weights, key=lambda finding: -weights[finding])[:_FINDINGS_SHOWN])
    names = (name for row in concluded for name in knowledge.elements_of(row.candidate))
    settled = dict.fromkeys(workup.tallies[name].element for name in names)
    elements = [knowledge.elements[name] for name in (*settled, *_unnamed(settled, workup))]

    def grounded(element: Element) -> Text:
        grounds = workup.tallies[element.name].grounds
        findings = join(labels[finding] for finding in grounds[:_GROUNDS_SHOWN])
        because = knowledge.say("because", element=element.label, findings=findings)
        return because if grounds else element.label

    links = {
        "examinations": [label for finding, label in labels.items() if finding in decisive],
        "principles": [knowledge.say(name) for name in _principles(elements)],
        "nature": [grounded(element) for element in elements if element.kind == "nature"],
        "location": [grounded(element) for element in elements if element.kind == "location"],
        "syndrome": [knowledge.label(row.candidate) for row in concluded],
    }
    texts = {
        stage: join(parts or [knowledge.say("undetermined")]) for stage, parts in links.items()
    }
    return tuple(Step(stage=stage, text=text.zh, text_en=text.en) for stage, text in texts.items())


def _unnamed(named: Collection[str], workup: Workup) -> list[str]:
    """The plainest location, where the conclusion's name has none, as in 阴虚火旺."""
    if not all(workup.tallies[name].is_nature for name in named):
        return []
    places = [tally for tally in workup.tallies.values() if not tally.is_nature and tally.key]
    return [tally.element for tally in sorted(places, key=lambda tally: -tally.credit)[:1]]


def _principles(elements: Sequence[Element]) -> list[str]:
    found = {principle for element in elements for principle in element.principles}
    if found.isdisjoint({"exterior", "between"}):
        found.add("interior")
    return [principle for principle in get_args(Principle) if principle in found]
