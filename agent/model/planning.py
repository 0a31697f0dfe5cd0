"""The model as planner. It only names formulas and herbs: every dose is the pack's."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from agent.diagnosis import Diagnosis
from agent.differentiation.records import Case, Treatment
from agent.model import prompting
from agent.model.records import Ask, Message
from agent.model.session import Session
from agent.model.sheet import evidence
from agent.model.signals import ModelError
from agent.model.tools.catalogue import Workbench
from agent.model.tools.pipeline import Toolbox, requests_in
from agent.planning.dosing import Dosing
from agent.planning.records import Plan
from knowledge.messages import Text, join
from knowledge.schema.formula import Modification
from safety.prescription.records import Context

if TYPE_CHECKING:
    from agent.assistant import Assistant

_ROUNDS = 6
_REGENERATIONS = 2
_ROUND_SHARE = 0.3
_MOST_FORMULAS, _MOST_CHANGES = 2, 4
_NAME_CHARACTERS = 20
_EXAMPLE = '{"formulas":["…"],"add":[],"remove":[]}'


class Draft(BaseModel):
    formulas: list[str] = Field(json_schema_extra={"minItems": 1, "maxItems": _MOST_FORMULAS})
    add: list[str] = Field([], json_schema_extra={"maxItems": _MOST_CHANGES})
    remove: list[str] = Field([], json_schema_extra={"maxItems": _MOST_CHANGES})


class ViolationError(Exception):
    def __init__(self, causes: Sequence[Text]) -> None:
        super().__init__()
        self.causes = join(causes, "", " ")


class ModelPlanner:
    def __init__(
        self,
        session: Session,
        assistant: "Assistant",
        case: Case,
        diagnosis: Diagnosis,
        treatments: Sequence[Treatment],
    ) -> None:
        self._session = session
        self._assistant = assistant
        self._pack = assistant.pack
        self._say = session.client.say
        self._diagnosis = diagnosis
        self._treatments = treatments
        self._context = Context(
            facts=case.facts, findings=case.findings, syndromes=diagnosis.treated
        )
        self._dosing = Dosing(assistant.pack, assistant.checker)
        self._tools = Toolbox(session, Workbench(assistant, self._context))

    def plan(self) -> Plan:
        """A prescription that violates a rule is written again, never patched."""
        messages = self._researched()
        for _ in range(1 + _REGENERATIONS):
            ask = Ask(messages, purpose="prescribe", tokens=200)
            filled = self._session.fill(ask, Draft, _EXAMPLE)
            try:
                return self._checked(filled.value)
            except ViolationError as violation:
                self._session.signal("violation")
                refusal = prompting.user("refusal", causes=violation.causes.zh)
                messages = [*messages, prompting.assistant(filled.reply.text), refusal]
        raise ModelError(self._session.signal("unsafe"))

    def _researched(self) -> list[Message]:
        """The conversation once the model has used its tools. The note itself is not in it."""
        messages = [
            prompting.system("plan", tools=self._tools.described()),
            prompting.user(
                "patient",
                facts=self._context.facts.model_dump_json(exclude_defaults=True),
                findings=evidence(self._context.findings).values(),
                diagnosis=self._diagnosis,
                treatments=self._treatments,
            ),
        ]
        for _ in range(_ROUNDS):
            ask = Ask(messages, "plan", 400, share=_ROUND_SHARE, tools=self._tools.native())
            reply = self._session.say(ask)
            calls = [self._tools.run(request) for request in requests_in(reply)]
            # Calls go back as text, which every chat template takes.
            said = prompting.prompt("tool_calls", text=reply.text, calls=calls) or "…"
            done = not calls or self._tools.closed
            results = prompting.user("tool_results", calls=calls, done=done)
            messages = [*messages, prompting.assistant(said), results]
            if done:
                break
        return messages

    def _checked(self, draft: Draft) -> Plan:
        if causes := list(self._faults(draft)):
            raise ViolationError(causes)
        context, planner = self._context, self._assistant.planner
        proposal = planner.plans([self._treatment(draft)], context.facts, context.findings)
        if proposal.rejected:
            raise ViolationError(
                [Text(i.message, i.message_en) for i in proposal.rejected[0].issues]
            )
        plain = plan = proposal.plans[0]
        if draft.add or draft.remove:
            plan = planner.amended(plain, self._change(draft), context)
        standing = {issue.id for issue in plain.review.issues}
        if raised := [issue for issue in plan.review.issues if issue.id not in standing]:
            raise ViolationError([Text(issue.message, issue.message_en) for issue in raised])
        if not plan.herbs:
            raise ViolationError([self._say("plan.size")])
        return plan.model_copy(update={"by_model": True})

    def _faults(self, draft: Draft) -> Iterator[Text]:
        changes = max(len(draft.add), len(draft.remove))
        if not 0 < len(draft.formulas) <= _MOST_FORMULAS or changes > _MOST_CHANGES:
            yield self._say("plan.size")
            return
        offered = {name for treatment in self._treatments for name in treatment.formulas}
        is_strict, herbs = self._assistant.checker.doses.is_strict, self._pack.herbs
        for name in draft.formulas:
            if (formula := self._pack.formulas.find(name)) is None:
                yield self._say("plan.unknown", name=name[:_NAME_CHARACTERS])
            elif formula.name not in offered and any(is_strict(herbs[h]) for h in formula.herbs):
                yield self._say("plan.toxic", name=formula.name)
        for name in (*draft.add, *draft.remove):
            if (herb := herbs.find(name)) is None:
                yield self._say("plan.unknown", name=name[:_NAME_CHARACTERS])
            elif name in draft.add and self._dosing.usual(herb, "decoction", None) is None:
                yield self._say("plan.toxic", name=herb.name)

    def _treatment(self, draft: Draft) -> Treatment:
        formulas = list(filter(None, map(self._pack.formulas.find, draft.formulas)))
        names = tuple(dict.fromkeys(formula.name for formula in formulas))
        same = (each for each in self._treatments if each.formulas[0] == names[0])
        if usual := next(same, None):
            return usual.model_copy(update={"formulas": names})
        return Treatment(
            syndrome=self._diagnosis.treated[0],
            disease=next(iter(self._diagnosis.diseases), None),
            principle=formulas[0].actions,
            principle_en=formulas[0].actions,
            formulas=names,
        )

    def _change(self, draft: Draft) -> Modification:
        added, removed = (
            list(filter(None, map(self._pack.herbs.find, names)))
            for names in (draft.add, draft.remove)
        )
        why = self._say("plan.why")
        return Modification(
            when=(),
            add={
                herb.name: grams
                for herb in added
                if (grams := self._dosing.usual(herb, "decoction", None))
            },
            remove=tuple(herb.name for herb in removed),
            why=why.zh,
            why_en=why.en,
        )
