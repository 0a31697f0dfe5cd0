"""How much oftener the casebook concludes a candidate from a record like this one, and why."""

from collections.abc import Iterator

import numpy as np

from agent.differentiation.casebook.traits import of_record, trait
from agent.differentiation.casebook.vectors import Array, Fit
from agent.differentiation.mentions import Mentions
from agent.differentiation.workup import Knowledge, Workup
from knowledge.messages import Text, join

#: The cases are invented, so they are trusted with no greater logarithm of a ratio.
_MOST = 4.0
_EXAMPLES = 3


class Precedent:
    """The casebook's view of one record."""

    def __init__(self, fit: Fit, workup: Workup, mentions: Mentions, knowledge: Knowledge) -> None:
        self._fit = fit
        self._say = knowledge.say
        traits = of_record(workup, mentions)
        self._record = fit.records.sum(traits)
        self._chance = float(np.log(np.exp(fit.drawn @ self._record, dtype=float).mean()))
        self._parts = {
            label: fit.records.sum({name: traits[name] for name in names if name in traits})
            for label, names in _nameable(workup, mentions, knowledge)
        }

    def weigh(self, conclusion: Array) -> tuple[float, Text]:
        """The logarithm of how much likelier it is here than in any case, and the reason."""
        lift = min(max(float(self._record @ conclusion) - self._chance, -_MOST), _MOST)
        towards = (conclusion - self._fit.usual) * np.sign(lift)
        pulls = {label: float(part @ towards) for label, part in self._parts.items()}
        strongest = sorted(pulls, key=lambda label: -pulls[label])
        # A mention and a finding may be one thing, as 眩晕 and 头晕 are, and share an English name.
        telling = [*{label.en: label for label in strongest if pulls[label] > 0}.values()]
        signs = join(telling[:_EXAMPLES]) if telling else self._say("such_a_record")
        return lift, self._say("precedented" if lift > 0 else "unprecedented", signs=signs)


def _nameable(
    workup: Workup, mentions: Mentions, knowledge: Knowledge
) -> Iterator[tuple[Text, list[str]]]:
    """What the record itself says and a reason can name, each with its traits."""
    for name, label in mentions.named.items():
        yield label, [trait("mention", name)]
    for clue in workup.evidence.clues:
        if clue.term not in knowledge.lexicon.normal:
            names = [trait("finding", term) for term in sorted(clue.implied)]
            yield knowledge.pack.findings[clue.term].label, names
