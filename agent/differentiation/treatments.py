"""Chooses formulas by disease and main syndrome (主证), and covers the others (兼证)."""

from collections.abc import Mapping, Sequence

from agent.differentiation.claims import claim_of
from agent.differentiation.formulary import build_formulary
from agent.differentiation.habits import Habits
from agent.differentiation.options import Option, Options
from agent.differentiation.records import Treatment
from agent.differentiation.standards import Standard
from agent.differentiation.workup import Knowledge, Workup
from knowledge.messages import Text

_LIMIT = 6
#: The most herbs that joining two formulas should come to.
_MOST_HERBS = 22


class Prescriber:
    def __init__(self, workup: Workup, knowledge: Knowledge) -> None:
        self._workup = workup
        self._knowledge = knowledge
        self._formulary = knowledge.pack.compiled(build_formulary)
        self._habits = Habits(workup, knowledge)
        self._known: dict[str, list[Option]] = {}

    def treatments(self, syndromes: Sequence[str], rivals: Mapping[str, float]) -> list[Treatment]:
        """`rivals` are the other standing rows, each with its score as a share of the first's."""
        if not syndromes:
            return []
        concluded = {nature for syndrome in syndromes for nature in self._natures(syndrome)}
        kindred = {
            rival: share
            for rival, share in rivals.items()
            if not self._knowledge.opposes(self._natures(rival), concluded)
        }
        plain = self._alternatives(syndromes[0], kindred)
        covering = []
        for treatment in plain:
            # A rival stands in for the main syndrome; a concluded one does not.
            others = syndromes if treatment.syndrome in syndromes else syndromes[1:]
            covering.append(self._covering(treatment, others))
        # The joined formula may be unsafe for this patient, so the main one is also offered alone.
        alone = [each.model_copy(update={"formulas": each.formulas[:1]}) for each in plain[:1]]
        return list(dict.fromkeys((*covering, *plain[:2], *alone)))

    def _alternatives(self, main: str, rivals: Mapping[str, float]) -> list[Treatment]:
        """Each led by another formula. The first always treats the main syndrome."""
        offers = [
            (share * option.merit, syndrome, option)
            for syndrome, share in {main: 1.0, **rivals}.items()
            for option in self._options(syndrome)
        ]
        by_lead: dict[str, tuple[str, Option]] = {}
        for _, syndrome, option in (*offers[:1], *sorted(offers, key=lambda offer: -offer[0])):
            by_lead.setdefault(option.formulas[0], (syndrome, option))
        return _fresh_first([self._treatment(*offer) for offer in list(by_lead.values())[:_LIMIT]])

    def _treatment(self, syndrome: str, option: Option) -> Treatment:
        principle = self._principle(option.standard)
        return Treatment(
            syndrome=syndrome,
            disease=option.standard.disease,
            principle=principle.zh,
            principle_en=principle.en,
            formulas=option.formulas,
            habit=self._habits.reason(syndrome, option.formulas[0]),
        )

    def _principle(self, standard: Standard) -> Text:
        """A lesser disease's principle aims at its own complaint, so the syndrome's stands in."""
        if standard.disease == next(iter(self._workup.diseases), None):
            return standard.principle
        return self._knowledge.standards.general.get(standard.syndrome, standard).principle

    def _natures(self, syndrome: str) -> frozenset[str]:
        return claim_of(syndrome, self._workup, self._knowledge).natures

    def _options(self, syndrome: str) -> list[Option]:
        if syndrome not in self._known:
            claim = claim_of(syndrome, self._workup, self._knowledge)
            options = Options(claim, self._workup, self._knowledge, self._formulary)
            self._known[syndrome] = self._habits.ordered(syndrome, options.best_first())
        return self._known[syndrome]

    def _covering(self, treatment: Treatment, syndromes: Sequence[str]) -> Treatment:
        for syndrome in syndromes:
            wanting = syndrome != treatment.syndrome and not self._is_covered(syndrome, treatment)
            if wanting and self._options(syndrome):
                treatment = self._joined(treatment, syndrome)
        return treatment

    def _is_covered(self, syndrome: str, treatment: Treatment) -> bool:
        """Whether the usual 加减 answer a key sign of each nature that the syndrome adds."""
        workup = self._workup
        added = self._natures(syndrome) - self._natures(treatment.syndrome)
        answered = self._formulary.formulas[treatment.formulas[0]].modified_for
        modified = {clue.finding for clue in workup.evidence.clues if clue.implied & answered}
        return bool(added) and all(workup.tallies[name].key & modified for name in added)

    def _joined(self, treatment: Treatment, syndrome: str) -> Treatment:
        """With the best formula for the syndrome that keeps the prescription to a sane size."""
        formulas = self._formulary.formulas
        herbs = {herb for name in treatment.formulas for herb in formulas[name].herbs}

        def excess(option: Option) -> int:
            return max(0, len(herbs | formulas[option.formulas[0]].herbs) - _MOST_HERBS)

        other = min(self._options(syndrome), key=excess)
        principle = self._principle(other.standard)
        return treatment.model_copy(
            update={
                "formulas": tuple(dict.fromkeys((*treatment.formulas, other.formulas[0]))),
                "also_for": (*treatment.also_for, syndrome),
                "principle": f"{treatment.principle}，{principle.zh}",
                "principle_en": f"{treatment.principle_en}; {principle.en}",
            }
        )


def _fresh_first(treatments: Sequence[Treatment]) -> list[Treatment]:
    """A formula that is part of a better treatment gives little more to choose, so it goes last."""
    offered: set[str] = set()
    fresh: list[Treatment] = []
    repeated: list[Treatment] = []
    for treatment in treatments:
        (repeated if offered.issuperset(treatment.formulas) else fresh).append(treatment)
        offered.update(treatment.formulas)
    return fresh + repeated
