"""Finds the clinician's instructions in a message, and leaves the rest to be read as evidence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import get_args

from agent.assistant import Assistant
from agent.visit import actions
from agent.visit.actions import Action
from agent.visit.dialogue import dialogue
from agent.visit.evidence import Manner
from agent.visit.patient import Progress
from agent.visit.records import Visit
from knowledge.normalise import fold, normalise
from knowledge.reader.records import Status

#: A longer message is a note: its 诊断为… reports another doctor's view and instructs nobody.
SHORT_LINE = 120

_CLAUSE = re.compile(r"[^,.!?。\n\s][^,.!?。\n]*(?<!\s)")
_ANSWERS: dict[str, Status] = {"yes": "present", "no": "denied", "unsure": "uncertain"}
#: Instructions that carry no details, by their names in the pack.
_BARE: dict[str, Action] = {
    "conclude": actions.Request(do="conclude"),
    "points": actions.Request(do="points"),
    "abort": actions.Request(do="abort"),
    "reopen": actions.Request(do="reopen"),
    "sign": actions.Sign(),
    "return": actions.Return(),
    "adopt": actions.Adopt(),
    "unchoose": actions.Choose(syndromes=()),
}
_COURTESIES = ("closing", "greeting", "filler")
# Masks keep the length of the text, so that findings keep their spans.
_BREAK, _NOTHING = "\n", "\u200b"


@dataclass
class Message:
    #: The text with the instructions masked.
    prose: str
    actions: list[Action] = field(default_factory=list)
    manner: Manner = "states"
    #: It holds a bare yes or no, and no question was waiting.
    stray_answer: bool = False


class CommandReader:
    def __init__(self, assistant: Assistant, visit: Visit, text: str) -> None:
        self._assistant = assistant
        self._visit = visit
        self._dialogue = dialogue(assistant.pack)
        self._typed = normalise(text)
        self._message = Message(text)

    def read(self) -> Message:
        text = self._typed.text
        if self._visit.screening.urgent and self._dialogue.cue("acknowledgement", text):
            self._message.actions.append(actions.Acknowledge(note=self._typed.original))
        self._read_identity(text)
        if listed := self._dialogue.cue("candidates", text):
            names = re.split("[;；、,，]", self._typed.quote(*listed.span("name")))
            # The judges know a syndrome by its Chinese name.
            known = (self._dialogue.english.find(fold(name)) or name for name in names)
            self._take(listed, [actions.Consider(candidates=tuple(known))])
        if reasons := self._dialogue.cue("second_signature", text):
            given = re.split("[;；\n]", self._typed.quote(*reasons.span("name")))
            return Message("", [actions.Sign(reasons=tuple(given))])
        if len(text) <= SHORT_LINE:
            self._read_short_line(text)
        if self._dialogue.cue("western_request", text):
            self._message.actions.append(actions.Request(do="western"))
        return self._message

    def _read_identity(self, text: str) -> None:
        given = {}
        for part in ("name", "number"):
            if match := self._dialogue.cue(f"patient_{part}", text):
                given[part] = self._typed.quote(*match.span("name"))
                self._mask(match, _BREAK)
        if given:
            self._message.actions.append(actions.Identify(**given))

    def _read_short_line(self, text: str) -> None:
        if repeat := self._visit.last and self._dialogue.cue("repeat", text):
            start, end = repeat.span("name")
            shorthand = self._typed.quote(start, end) if end > start else ""
            self._take(repeat, [actions.Repeat(shorthand=shorthand)])
            text = text[: repeat.start()]
        elif self._visit.prescription and self._assistant.desk.is_edit(self._typed.original):
            self._message = Message("", [actions.Edit(shorthand=self._typed.original)])
            return
        clauses = list(_CLAUSE.finditer(text))
        for clause in clauses:
            if found := self._actions(clause[0]):
                self._take(clause, found)
        if courtesy := self._courtesy([clause[0] for clause in clauses]):
            self._message = Message("", [courtesy])
        if self._dialogue.cue("addition", text):
            self._message.manner = "adds"
        for cue in self._dialogue.cues["correction"].finditer(text):
            self._message.manner = "corrects"
            self._mask(cue, _NOTHING)
        self._message.actions += (
            actions.Request(do=each) for each in self._enquiries() if self._dialogue.cue(each, text)
        )

    def _enquiries(self) -> Iterator[actions.Enquiry]:
        """Those that the visit is far enough on to answer."""
        yield from ("referral", "next_patient")
        if self._visit.diagnosis:
            yield "rivals"
        if self._visit.offered:
            yield from ("advice", "formula", "plans")

    def _actions(self, clause: str) -> list[Action]:
        return self._answer(clause) or self._marks(clause) or list(self._instructions(clause))

    def _marks(self, clause: str) -> list[Action]:
        complaints = self._visit.last.complaints if self._visit.last else {}
        for progress in get_args(Progress) if complaints else ():
            if match := self._dialogue.clause(progress, clause):
                terms = self._assistant.reader.terms(match["name"])
                if complaints.keys() >= set(terms):
                    return [actions.Mark(term=term, progress=progress) for term in terms]
        return []

    def _answer(self, clause: str) -> list[Action]:
        meaning = next((each for each in _ANSWERS if self._dialogue.clause(each, clause)), None)
        meaning = meaning or self._echo(clause)
        if meaning is None or self._message.actions:
            return []
        if question := self._visit.questioning.pending:
            term, status = question.term, _ANSWERS[meaning]
            if question.opposite:
                term, status = (term, "present") if meaning == "no" else (question.opposite, status)
            return [actions.SetFinding(term=term, status=status)]
        self._message.stray_answer = True
        return []

    def _echo(self, clause: str) -> str | None:
        question = self._visit.questioning.pending
        # Under a negation in the question, an echo would mean the opposite.
        if question is None or self._dialogue.cue("negation", question.text):
            return None
        for meaning in ("no", "yes"):
            match = self._dialogue.clause(f"echo_{meaning}", clause)
            if match and match["name"] in question.text:
                return meaning
        return None

    def _names_western_drug(self, clause: str) -> bool:
        named = self._assistant.reader.facts(clause).drugs
        return any(name in self._assistant.pack.drugs for name in named)

    def _instructions(self, clause: str) -> Iterator[Action]:
        means = self._dialogue.clause
        if bare := [action for meaning, action in _BARE.items() if means(meaning, clause)]:
            yield from bare
        elif match := means("pick", clause):
            count = match["name"]
            yield actions.Pick(number=self._dialogue.rules.ordinals.get(count) or int(count))
        elif match := means("remove", clause):
            terms = self._assistant.reader.terms(match["name"])
            yield from (actions.RemoveFinding(term=term) for term in terms)
        elif match := means("retract", clause):
            standing = {finding.term for finding in self._visit.reading.findings}
            terms = self._assistant.reader.terms(match["name"])
            yield from (actions.RemoveFinding(term=term) for term in terms if term in standing)
        elif self._dialogue.cue("request", clause) and self._names_western_drug(clause):
            yield actions.Request(do="western")
        else:
            yield from self._choices(clause)

    def _choices(self, clause: str) -> Iterator[Action]:
        explicit = self._dialogue.clause("choose_syndrome", clause)
        match = explicit or self._dialogue.clause("choose", clause)
        if match is None:
            return
        wordings = [match["name"]]
        if not self._dialogue.syndrome(match["name"]):
            wordings = re.split(self._dialogue.rules.name_joiner, match["name"])
        known = [self._dialogue.syndrome(wording) for wording in wordings]
        if explicit or all(known):
            names = (name or wording for name, wording in zip(known, wordings, strict=True))
            yield actions.Choose(syndromes=tuple(filter(None, names)))
        elif self._visit.diagnosis and (
            disease := self._assistant.pack.diseases.find(match["name"])
        ):
            yield actions.ChooseDisease(disease=disease.name)

    def _courtesy(self, clauses: list[str]) -> Action | None:
        """For a message that only takes leave, greets or agrees."""
        meanings = {
            next((each for each in _COURTESIES if self._dialogue.clause(each, clause)), None)
            for clause in clauses
        }
        answers = any(isinstance(each, actions.SetFinding) for each in self._message.actions)
        if not meanings or None in meanings or answers:
            return None
        if "closing" in meanings:
            return actions.Request(do="close")
        # 就这些了 asks for a conclusion, and a bare 没有 may be meant for the tongue and pulse.
        if self._message.actions or (self._message.stray_answer and not self._visit.offered):
            return None
        return actions.Request(do="greeting" if "greeting" in meanings else "assent")

    def _take(self, match: re.Match[str], found: list[Action]) -> None:
        self._message.actions += found
        self._mask(match, _BREAK)

    def _mask(self, match: re.Match[str], mask: str) -> None:
        start, end = self._typed.span(*match.span())
        prose = self._message.prose
        self._message.prose = prose[:start] + mask * (end - start) + prose[end:]
