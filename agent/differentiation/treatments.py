"""Chooses formulas by disease and main syndrome (主证), and covers the others (兼证)."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from heapq import nlargest

from agent.differentiation.claims import claim_of
from agent.differentiation.formulary import build_formulary
from agent.differentiation.habits import Habits
from agent.differentiation.options import Option, Options
from agent.differentiation.records import Treatment
from agent.differentiation.standards import Standard
from agent.differentiation.workup import Knowledge, Workup
from knowledge.messages import Text

_LIMIT = 6
#: The most that a 合方 should come to.
_MOST_FORMULAS, _MOST_HERBS = 2, 18
#: A smaller partner is sought among this many of the best.
_PARTNERS = 3
#: A formula that has this share of another's herbs already does that one's work.
_CONTAINED = 0.6
#: How steeply a rival's formulas lose as its score falls behind.
_RIVALRY = 0.6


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
            and (
                rival in syndromes
                or not self._knowledge.is_one_sided(
                    self._natures(rival), self._natures(syndromes[0])
                )
            )
        }
        plain = self._alternatives(syndromes[0], kindred)
        # A rival stands in for the whole conclusion, so nothing is joined to its formula.
        covering = [
            self._covering(each, syndromes[1:], rivals) if each.syndrome == syndromes[0] else each
            for each in plain
        ]
        # The joined formula may be unsafe for this patient, so the main one is also offered alone.
        alone = [each.model_copy(update={"formulas": each.formulas[:1]}) for each in plain[:1]]
        return list(dict.fromkeys((*covering, *plain[:2], *alone)))

    def _alternatives(self, main: str, rivals: Mapping[str, float]) -> list[Treatment]:
        """Each led by another formula. The first always treats the main syndrome."""
        merits: dict[str, float] = defaultdict(float)
        offers: dict[str, tuple[float, str, Option]] = {}
        for syndrome, share in {main: 1.0, **rivals}.items():
            for option in self._options(syndrome):
                lead, merit = option.formulas[0], share**_RIVALRY * option.merit
                merits[lead] += merit
                if lead not in offers or merit > offers[lead][0]:
                    offers[lead] = merit, syndrome, option
        ranked = [offers[lead][1:] for lead in nlargest(_LIMIT, merits, merits.__getitem__)]
        if own := self._options(main):
            first = max(own, key=lambda option: merits[option.formulas[0]])
            others = (offer for offer in ranked if offer[1].formulas[0] != first.formulas[0])
            ranked = [(main, first), *others]
        return _fresh_first([self._treatment(*offer) for offer in ranked])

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

    def _covering(
        self, treatment: Treatment, syndromes: Sequence[str], rivals: Container[str]
    ) -> Treatment:
        """A 合方 that grows too large is given up, where the 兼证 has a treatment of its own."""
        for syndrome in syndromes:
            if self._options(syndrome) and not self._is_covered(syndrome, treatment):
                joined = self._joined(treatment, syndrome)
                herbs = self._herbs(joined.formulas)
                is_small = len(joined.formulas) <= _MOST_FORMULAS and len(herbs) <= _MOST_HERBS
                if is_small or syndrome not in rivals:
                    treatment = joined
        return treatment

    def _is_covered(self, syndrome: str, treatment: Treatment) -> bool:
        """Whether the formulas treat it too, or their 加减 answer each nature that it adds."""
        formulary, workup = self._formulary, self._workup
        its_herbs = self._herbs(self._options(syndrome)[0].formulas[:1])
        if len(its_herbs & self._herbs(treatment.formulas)) >= _CONTAINED * len(its_herbs):
            return True
        if not {*treatment.formulas}.isdisjoint(formulary.treating.get(syndrome, ())):
            return True
        added = self._natures(syndrome) - self._natures(treatment.syndrome)
        answered = formulary.formulas[treatment.formulas[0]].modified_for
        modified = {clue.finding for clue in workup.evidence.clues if clue.implied & answered}
        return bool(added) and all(workup.tallies[name].key & modified for name in added)

    def _herbs(self, formulas: Iterable[str]) -> set[str]:
        return {herb for name in formulas for herb in self._formulary.formulas[name].herbs}

    def _joined(self, treatment: Treatment, syndrome: str) -> Treatment:
        """With the best formula for the syndrome that keeps the prescription to a sane size."""

        def excess(option: Option) -> int:
            return max(0, len(self._herbs((*treatment.formulas, option.formulas[0]))) - _MOST_HERBS)

        other = min(self._options(syndrome)[:_PARTNERS], key=excess)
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
