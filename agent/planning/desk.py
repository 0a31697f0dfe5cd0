"""Makes, edits and rechecks prescriptions. Nothing is changed in place."""

from collections.abc import Iterator, Mapping, Sequence

from agent.planning.advice import Adviser, Regimen, advice_table
from agent.planning.dosing import Dosing
from agent.planning.records import Form, Plan, Prescription
from agent.planning.shorthand import Draft, Shorthand
from agent.planning.table import Cells, doses_of_rows, doses_of_text
from knowledge.errors import InputError
from knowledge.labels import Labels
from knowledge.loader import Pack
from knowledge.messages import Text, join
from safety.prescription.checker import Checker
from safety.prescription.lines import figure
from safety.prescription.reading.wording import wording
from safety.prescription.records import Context, Dose, Review

MOST_HERBS = 80
MOST_PACKETS = 90
_ABOUT_THE_TEXT = ("unread.", "age.unknown", "pregnancy.possible")


class Desk:
    def __init__(self, pack: Pack, checker: Checker) -> None:
        self._checker = checker
        self._adviser = Adviser(pack)
        self._shorthand = Shorthand(pack, checker, Dosing(pack, checker))
        self._form_notes: dict[Form, str] = {
            "external": wording(pack).external_note,
            "pill": advice_table(pack).pill_note,
        }
        self._label = Labels(pack)
        self._say = pack.messages("planning")

    def from_plan(self, plan: Plan, version: int = 1) -> Prescription:
        shared = Prescription.model_fields.keys() & Plan.model_fields.keys()
        return Prescription(version=version, **{name: getattr(plan, name) for name in shared})

    def from_text(self, text: str, context: Context, version: int = 1) -> Prescription:
        """A pasted decoction or wash. What was not understood stays, as a row to settle."""
        doses, packets, packets_a_day = doses_of_text(text, self._checker, self._say)
        self._validate(doses, 1 if packets is None else packets)
        stated = self._checker.profiler.stated(text, self._checker.read(text)).context
        context = stated.joined(context)
        issues = self._checker.check(text, context.facts).issues
        doubts = tuple(issue for issue in issues if issue.id.startswith(_ABOUT_THE_TEXT))
        review = self._check(doses, packets_a_day, context).including(doubts)
        form = self._form(doses)
        regimen = Regimen("", "", form, review, context.facts)
        count = int(packets or self._adviser.packets(regimen))
        return Prescription(
            version=version,
            form=form,
            herbs=tuple(doses),
            packets=count,
            packets_a_day=packets_a_day,
            advice=self._adviser.advice(regimen, count, packets_a_day),
            review=review,
            stated=stated,
            doubts=doubts,
        )

    def is_edit(self, text: str) -> bool:
        return self._shorthand.recognises(text)

    def edit(self, prescription: Prescription, text: str, context: Context) -> Prescription:
        """Applies shorthand: all of it, or with an `InputError` none."""
        age = prescription.stated.joined(context).facts.dosing_age
        draft = Draft(list(prescription.herbs), prescription.form, age)
        self._shorthand.apply(draft, text)
        titles = dict.fromkeys(filter(None, (prescription.formula, *draft.joined)))
        changes = {
            "formula": self._say("joined").zh.join(titles),
            "packets_a_day": draft.part.packets_a_day or prescription.packets_a_day,
        }
        return self._revised(prescription, draft.herbs, draft.part.packets, context, changes)

    def replace(
        self,
        prescription: Prescription,
        rows: Sequence[Cells],
        context: Context,
        packets: float | None = None,
    ) -> Prescription:
        """Takes the herbs from a table's rows of name, grams and footnote."""
        if len(rows) > MOST_HERBS * 2:
            raise InputError("unreadable_edit", self._say("edit.too_many", limit=MOST_HERBS))
        doses = doses_of_rows(rows, self._checker, self._say)
        return self._revised(prescription, doses, packets, context, {})

    def recheck(self, prescription: Prescription, context: Context) -> Prescription:
        """Checks it against what is now known. An issue that the signer never saw unsigns it."""
        checked = self._checked(prescription, context)
        seen = set(prescription.review.issues)
        if prescription.signature and seen.issuperset(checked.review.issues):
            return prescription.model_copy(update={"review": checked.review})
        return checked

    def _revised(
        self,
        before: Prescription,
        doses: list[Dose],
        packets: float | None,
        context: Context,
        changes: Mapping[str, object],
    ) -> Prescription:
        packets = before.packets if packets is None else packets
        self._validate(doses, packets)
        form = self._form(doses)
        after = before.model_copy(
            update={**changes, "herbs": tuple(doses), "packets": int(packets), "form": form}
        )
        change = join(self._differences(before, after), "，", ", ")
        if not change.zh:
            return self.recheck(before, context)
        stamp = {"version": before.version + 1, "change": change.zh, "change_en": change.en}
        return self._checked(after.model_copy(update=stamp), context)

    def _checked(self, draft: Prescription, context: Context) -> Prescription:
        """Unsigned, with its review and advice made afresh."""
        syndromes = context.syndromes or tuple(filter(None, [draft.syndrome]))
        context = draft.stated.joined(context.model_copy(update={"syndromes": syndromes}))
        review = self._check(draft.herbs, draft.packets_a_day, context).including(draft.doubts)
        regimen = Regimen(draft.syndrome, draft.principle, draft.form, review, context.facts)
        advice = self._adviser.advice(regimen, draft.packets, draft.packets_a_day)
        return draft.model_copy(update={"review": review, "advice": advice, "signature": None})

    def _check(self, doses: Sequence[Dose], packets_a_day: float, context: Context) -> Review:
        facts, findings, syndromes = context.facts, context.findings, context.syndromes
        return self._checker.check_doses(doses, facts, findings, syndromes, packets_a_day)

    def _form(self, doses: Sequence[Dose]) -> Form:
        notes = [dose.note or "" for dose in doses]
        forms = (form for form, note in self._form_notes.items() if all(note in n for n in notes))
        return next(forms, "decoction")

    def _validate(self, doses: Sequence[Dose], packets: float) -> None:
        if not doses:
            raise InputError("unreadable_edit", self._say("edit.empty"))
        if len(doses) > MOST_HERBS:
            raise InputError("unreadable_edit", self._say("edit.too_many", limit=MOST_HERBS))
        if packets not in range(1, MOST_PACKETS + 1):
            raise InputError("unreadable_edit", self._say("edit.packets", limit=MOST_PACKETS))

    def _differences(self, before: Prescription, after: Prescription) -> Iterator[Text]:
        names = {dose.name for dose in after.herbs}
        steps = [
            *(
                self._say("change.remove", herb=self._label("herbs", d.name))
                for d in before.herbs
                if d.name not in names
            ),
            *(step for dose in after.herbs for step in self._steps(before.herbs, dose)),
        ]
        yield from steps
        if not steps and before.herbs != after.herbs:
            yield self._say("change.order")
        if before.packets != after.packets:
            yield self._say("change.packets", packets=after.packets)
        if before.packets_a_day != after.packets_a_day:
            yield self._say("change.rate", packets=figure(after.packets_a_day))

    def _steps(self, before: Sequence[Dose], dose: Dose) -> Iterator[Text]:
        if dose in before:
            return
        herb = self._label("herbs", dose.name)
        old = next((one for one in before if one.name == dose.name), None)
        if not old or old.grams != dose.grams:
            step = "unweighed" if dose.grams is None else "dose" if old else "add"
            yield self._say(f"change.{step}", herb=herb, grams=figure(dose.grams or 0))
        if old and old.note != dose.note:
            step = "note" if dose.note else "no_note"
            yield self._say(f"change.{step}", herb=herb, note=self._label.footnote(dose.note or ""))
