"""One turn while it is being worked out."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, TypeVar

from pydantic_core import to_jsonable_python

from agent.aide import Aide
from agent.assistant import Assistant
from agent.lifecycle import Force, Guards, IllegalMoveError, Move, attempt
from agent.store.patients import PatientIndex
from agent.visit.actions import Action, DeskAction, Request
from agent.visit.commands import SHORT_LINE, Message
from agent.visit.dialogue import dialogue
from agent.visit.evidence import Change, completeness
from agent.visit.records import Event, Intent, Turn, Visit
from knowledge.library.records import Answer
from knowledge.messages import Text, join
from knowledge.normalise import fold
from knowledge.reader.records import Reading
from safety.prescription.records import Review

A = TypeVar("A")


@dataclass
class Work:
    assistant: Assistant
    visit: Visit
    text: str
    author: str
    now: datetime
    #: The author's other visits.
    earlier: PatientIndex
    #: What a click asked for; `text` then only describes it.
    click: Action | None = None
    aide: Aide = field(default_factory=Aide)
    #: The full name on the author's account, which signs a prescription.
    full_name: str = ""

    message: Message = field(default_factory=lambda: Message(""))
    #: What this message alone says of the patient.
    reading: Reading = field(default_factory=Reading)
    intent: Intent = "consultation"
    holds_prescription: bool = False
    #: What this turn did to the standing evidence.
    change: Change = field(default_factory=Change)
    #: The matrix must be worked out again.
    stale: bool = False
    #: The rows of the next matrix.
    candidates: tuple[str, ...] = ()
    #: Why this turn may pass a threshold that it has not reached.
    forced: Force | None = None
    review: Review | None = None
    answer: Answer | None = None
    lines: list[Text] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def say(self, key: str, /, **values: object) -> None:
        self.lines.append(self.assistant.messages(key, **values))

    def log(self, kind: str, /, **body: Any) -> None:
        self.events.append(Event(kind=kind, body=to_jsonable_python(body)))

    def asked_for(self, kind: type[A]) -> list[A]:
        return [action for action in self.message.actions if isinstance(action, kind)]

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    def cue(self, meaning: str) -> bool:
        """Whether a short message holds one of the pack's cues for `meaning`."""
        short = len(self.text) <= SHORT_LINE
        return short and bool(dialogue(self.assistant.pack).cue(meaning, self.folded))

    def requested(self, what: str) -> bool:
        return any(request.do == what for request in self.asked_for(Request))

    @property
    def desk_actions(self) -> list[DeskAction]:
        return [action for action in self.message.actions if isinstance(action, DeskAction)]

    @property
    def last_force(self) -> Force | None:
        """Why this turn last passed a threshold that it had not reached."""
        forces = (event.body["forced"] for event in self.events if event.kind == "transition")
        return next(filter(None, reversed(list(forces))), None)

    def can(self, move: Move) -> bool:
        return attempt(self.visit.phase, move, self._guards()) is not None

    def move(self, move: Move) -> None:
        guards = self._guards()
        transition = attempt(self.visit.phase, move, guards)
        if transition is None:
            raise IllegalMoveError(self.visit.phase, move)
        self.visit.phase = transition.target
        # The guards go on record so that an audit can check the move.
        self.log("transition", **dict(transition), guards=vars(guards))

    def patience_spent(self) -> Force | None:
        """Why no further question may be asked, if none may."""
        questioning, settings = self.visit.questioning, self.assistant.settings
        if questioning.turns >= settings.question_turns:
            return "turn_limit"
        allowed = timedelta(minutes=settings.question_minutes)
        return "timeout" if questioning.since and self.now - questioning.since > allowed else None

    def turn(self) -> Turn:
        reply = join(dict.fromkeys(self.lines), zh="\n", en="\n")
        visit = self.visit
        return Turn(
            number=visit.turns,
            text=self.text,
            reply=reply.zh,
            reply_en=reply.en,
            phase=visit.phase,
            intent=self.intent,
            urgent=visit.screening.urgent,
            cautions=visit.screening.cautions,
            diagnosis=visit.diagnosis if self.intent == "consultation" else None,
            prescription=visit.offered if self.intent == "consultation" else None,
            pasted=self.holds_prescription,
            review=self.review,
            answer=self.answer,
        )

    def _guards(self) -> Guards:
        visit, settings = self.visit, self.assistant.settings
        diagnosis = visit.diagnosis
        return Guards(
            complete=completeness(self.assistant.pack, visit.reading) >= settings.completeness,
            confident=diagnosis is not None and diagnosis.settled(settings.confidence),
            concluded=diagnosis is not None and bool(diagnosis.treated),
            clear=not visit.screening.urgent,
            forced=self.forced,
        )
