"""The model as the judge of one case: it reasons freely, and then fills in a constrained form.

The paper forces the format while the model reasons, and traces its cost to well-behaved models to
that (section 5.2). Here the two never share a call.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from agent.differentiation.briefing import briefing
from agent.differentiation.records import Case, Row, Verdicts
from agent.differentiation.workup import Knowledge
from agent.model import prompting
from agent.model.budget import budget, compressed, evenly_cut, first_lines
from agent.model.combining import JointJudge
from agent.model.guards import is_chinese
from agent.model.prose import named
from agent.model.records import Ask, Message, Mode
from agent.model.session import Session
from agent.model.sheet import Cells, Sheet, certainty, evidence
from agent.model.signals import ModelError

T = TypeVar("T")

#: Reasoning may take this much of the time left, so that the verdicts always get their turn.
_REASONING_SHARE = 0.5
_MOST_PROPOSED = 2
_CHOICE_TOKENS = 320
_QUOTE_CHARACTERS = 20
_SMALLEST_WINDOW = 2048
_WEAK_REASONING = 3
#: They hold no verdict, since a weak model copies whatever it is shown.
_EXAMPLES = {
    "matrix": '{"C1":[{"id":"E…","verdict":"…","why":"…"},…],"C2":[…],…}',
    "choice": '{"chosen":[{"candidate":"C…","evidence":["E…",…]},…]}',
}


@dataclass(frozen=True)
class Approach:
    mode: Mode = "full"
    #: What the prompt is given. The light protocol gets none of them.
    standards: bool = True
    anchors: bool = True
    skills: bool = True
    temperature: float = 0.0
    #: The budget for reasoning, in place of the setting.
    tokens: int | None = None


class ModelJudge:
    """Raises `ModelError` and never falls back, so all that it returns is the model's work."""

    def __init__(self, session: Session, knowledge: Knowledge, approach: Approach) -> None:
        self._session = session
        self._client = session.client
        self._knowledge = knowledge
        self._approach = approach
        self._light = approach.mode == "light"
        self._briefed: Sequence[str] = ()
        self._form = "choice" if self._light else "matrix"
        self._cells: Cells = {}
        self.reasoning = ""
        #: The names that the reasoning ends on.
        self.concluded: tuple[str, ...] = ()
        self.certainty: float | None = None

    def reason(self, case: Case, candidates: Sequence[str]) -> tuple[str, ...]:
        """The first call. Returns the further candidates that the model's conclusion names."""
        self._briefed = candidates
        self._session.notes.add(case.text)

        def ask() -> Ask:
            return Ask(
                self._opening(case),
                purpose="reason",
                tokens=self._reasoning_tokens,
                temperature=self._approach.temperature,
                thinking=self._client.settings.model_thinking,
                chinese=is_chinese(case.text),
                share=_REASONING_SHARE,
                shown=True,
            )

        try:
            reply = self._fitted(lambda: self._session.say(ask()))
        except ModelError:
            # Unless that was the end of the session, the form alone may still be filled in.
            self._session.check()
            return ()
        # Thinking can use up the budget and leave no answer.
        self.reasoning = reply.text or reply.reasoning
        count = self._client.prose.dimensions(reply.reasoning + reply.text)
        self._session.episode.quality = round(count / len(self._client.prose.words.dimensions), 3)
        if count < _WEAK_REASONING:
            self._session.signal("weak_reasoning", count=count)
        self.concluded = self._session.conclusion(reply.text)
        return () if case.candidates else self._further(self.concluded, candidates)

    def verdicts(
        self, case: Case, candidates: Sequence[str], earlier: Sequence[Row] = ()
    ) -> Verdicts:
        if not (earlier and self._form == "choice"):
            self._cells = self._collected(case, candidates, earlier)
        if not any(cell.key for row in self._cells.values() for cell in row):
            self._session.fail("nothing_stands")
        if self._approach.mode == "both":
            return JointJudge(self._knowledge, self._cells).verdicts(case, candidates)
        return Verdicts(cells=self._cells, judge="model")

    @property
    def _reasoning_tokens(self) -> int:
        wanted = self._approach.tokens or self._client.settings.model_tokens
        return min(wanted, self._client.window // 3)

    def _collected(self, case: Case, candidates: Sequence[str], earlier: Sequence[Row]) -> Cells:
        try:
            return self._fitted(lambda: self._collect(case, candidates, earlier))
        except ModelError as error:
            if error.code != "token_cap" or self._form == "choice":
                raise
        # A model that cannot finish the matrix may still name its choice and the grounds of it.
        self._form = "choice"
        return self._collected(case, candidates, earlier)

    def _collect(self, case: Case, candidates: Sequence[str], earlier: Sequence[Row]) -> Cells:
        client = self._client
        sheet = Sheet(candidates, evidence(case.findings), client.say, client.vet)
        kind, short = self._form, self._form == "choice"
        messages = self._opening(case)
        standing = sorted(row.candidate for row in earlier if row.compatible)
        request = prompting.prompt(kind, candidates=sheet.candidates, standing=standing)
        if self.reasoning:
            said = compressed(self.reasoning, 2 * self._reasoning_tokens)
            messages += [prompting.assistant(said), {"role": "user", "content": request}]
        else:
            # Some chat templates refuse two user messages in a row.
            messages[-1] = {"role": "user", "content": f"{messages[-1]['content']}\n\n{request}"}
        ask = Ask(
            messages,
            purpose="reexamine" if earlier else "verdicts",
            tokens=min(_CHOICE_TOKENS if short else sheet.matrix_tokens, client.window // 3),
            temperature=self._approach.temperature,
            logprobs=True,
        )
        shape = sheet.choice_shape() if short else sheet.matrix_shape()
        filled = self._session.fill(ask, shape, _EXAMPLES[kind])
        self.certainty = certainty(filled.reply.logprobs)
        return (sheet.choice_cells if short else sheet.matrix_cells)(filled.value)

    def _opening(self, case: Case) -> list[Message]:
        """The same in every call on a case, so that a server's prefix cache serves it."""
        client, approach, informed = self._client, self._approach, not self._light
        room = budget(client.window, self._reasoning_tokens + client.window // 6, client.name)
        brief = briefing(self._briefed, self._knowledge.work_up(case), self._knowledge)
        findings = evidence(case.findings)
        listed = sum(len(each.term) + _QUOTE_CHARACTERS for each in findings.values())
        standards = evenly_cut(brief.standards, room.task * 2 // 3) * approach.standards
        skills = first_lines(brief.skills, (room.task - len(standards)) * 2 // 3) * approach.skills
        rest = room.task - len(standards) - len(skills)
        statistics = brief.statistics if approach.anchors and len(brief.statistics) <= rest else ""
        theory = first_lines(brief.theory, room.permanent // 2) * (approach.anchors and informed)
        return [
            prompting.system("judge", chain=informed, theory=theory),
            prompting.user(
                "case",
                knowledge=[part for part in (skills, standards, statistics) if part and informed],
                note=compressed(case.text, max(room.session - listed, room.session // 3)),
                findings=findings,
                quote=_QUOTE_CHARACTERS,
                candidates=sorted(self._briefed),
                closed=bool(case.candidates),
                task=case.task,
            ),
        ]

    def _further(self, names: Sequence[str], candidates: Sequence[str]) -> tuple[str, ...]:
        """Only syndromes of the pack, which have a standard and a treatment."""
        known = (self._knowledge.syndrome_name(name) for name in names)
        fresh = [name for name in dict.fromkeys(known) if name in self._knowledge.pack.syndromes]
        have = {self._knowledge.syndrome_name(name) for name in candidates}
        return tuple(name for name in fresh if name not in have)[:_MOST_PROPOSED]

    def _fitted(self, call: Callable[[], T]) -> T:
        """Halves what we take the window for, each time that a prompt overflows it."""
        while True:
            try:
                return call()
            except ModelError as error:
                if error.code != "overflow" or self._client.window <= _SMALLEST_WINDOW:
                    raise
                self._client.window = max(_SMALLEST_WINDOW, self._client.window // 2)


def zero_shot(
    session: Session, case: Case, candidates: Sequence[str], approach: Approach
) -> tuple[str, ...]:
    """What the model names with no protocol at all, for measuring. Empty if it names none."""
    settings = session.client.settings
    question = prompting.user("zero_shot", note=case.text, candidates=candidates, task=case.task)
    ask = Ask(
        [question],
        purpose="zero_shot",
        tokens=approach.tokens or settings.model_tokens,
        temperature=approach.temperature,
        thinking=settings.model_thinking,
    )
    return named(session.conclusion(session.say(ask).text), candidates)
