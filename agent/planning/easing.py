"""Makes a formula easier on a patient whom some of its herbs do not suit."""

from collections.abc import Collection, Set
from functools import partial

from agent.planning.changes import Changes
from agent.planning.dosing import Dosing
from agent.planning.records import Adjustment, Plan
from knowledge.labels import Labels
from knowledge.loader import Pack
from knowledge.schema.entry import Sources, Table
from safety.prescription.records import Dose, Issue, Review

_DRASTIC = "drastic"
_UNCONFIRMED = "pregnancy.unknown"


class StandIn(Table):
    herb: str
    kinds: frozenset[str]
    #: Empty where the herb is just left out.
    add: dict[str, float] = {}


class EasingTable(Table):
    source: Sources
    kinds: frozenset[str]
    frail: frozenset[str]
    potent: frozenset[str]
    routine: dict[str, frozenset[str]]
    stand_ins: tuple[StandIn, ...]


def easing_table(pack: Pack) -> EasingTable:
    return pack.document("prescription/easing.yaml", EasingTable)


class Easing:
    def __init__(self, pack: Pack, dosing: Dosing) -> None:
        self._herbs = pack.herbs
        self._table = easing_table(pack)
        self._stand_ins = {one.herb: one for one in self._table.stand_ins}
        self._dosing = dosing
        self._changes = Changes(pack)
        self._label = Labels(pack)
        self._say = pack.messages("planning")

    def too_drastic(self, review: Review) -> tuple[Issue, ...]:
        """The drastic herbs, if the patient is too frail to be offered them."""
        is_frail = any(
            issue.kind in self._table.frail and not issue.id.startswith(_UNCONFIRMED)
            for issue in review.issues
        )
        return tuple(issue for issue in review.issues if is_frail and issue.kind == _DRASTIC)

    def risks(self, review: Review, chiefs: Set[str]) -> tuple[Issue, ...]:
        """The patient's concerns with a chief or potent herb, which no lower dose settles."""
        if not review.issues:
            return ()
        weighty, routine = self._table.potent | chiefs, self._table.routine
        return tuple(
            issue
            for issue in review.issues
            if issue.kind in self._table.kinds
            and not issue.id.startswith(_UNCONFIRMED)
            and any(h in weighty and issue.kind not in routine.get(h, ()) for h in issue.herbs)
        )

    def is_gentle(self, plan: Plan) -> bool:
        return self._table.potent.isdisjoint(dose.name for dose in plan.herbs)

    def eased(
        self, doses: list[Dose], review: Review, chiefs: Collection[str], age: float | None
    ) -> tuple[list[Dose], list[Adjustment]]:
        made = []
        for dose in doses:
            kinds = [kind for kind in _concerns(dose, review) if kind in self._table.kinds]
            if not kinds:
                continue
            after = self._without(dose, doses, kinds, age) if dose.name not in chiefs else None
            after = after or self._lowered(dose, doses, age)
            if after != doses:
                why = self._say(f"eased.{kinds[0]}", herb=self._label("herbs", dose.name))
                sentence = partial(self._say, "eased", why=why)
                made.append(self._changes.adjustment(doses, after, (), sentence))
                doses = after
        return doses, made

    def _without(
        self, dose: Dose, doses: list[Dose], kinds: list[str], age: float | None
    ) -> list[Dose] | None:
        stand_in = self._stand_ins.get(dose.name)
        if not stand_in or stand_in.kinds.isdisjoint(kinds):
            return None
        kept = [other for other in doses if other.name != dose.name]
        return self._dosing.merged(kept, self._dosing.proposed(stand_in.add, "decoction", age))

    def _lowered(self, dose: Dose, doses: list[Dose], age: float | None) -> list[Dose]:
        most = self._dosing.middle(self._herbs[dose.name], age)
        if not most or (dose.grams or 0) <= most:
            return doses
        return [
            one.model_copy(update={"grams": most}) if one.name == dose.name else one
            for one in doses
        ]


def _concerns(dose: Dose, review: Review) -> list[str]:
    """The kinds of issue that it raises. A pregnancy that is only possible changes nothing."""
    return [
        issue.kind
        for issue in review.issues
        if dose.name in issue.herbs and not issue.id.startswith(_UNCONFIRMED)
    ]
