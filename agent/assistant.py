"""The parts that work from one pack, each built on first use, and the one-off commands."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from agent.aide import Aide
from agent.diagnosis import Diagnosis
from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case, Task
from agent.planning.desk import Desk
from agent.planning.planner import Planner
from agent.settings import Settings
from knowledge.errors import InputError
from knowledge.labels import Labels
from knowledge.library.records import Answer
from knowledge.loader import Pack
from knowledge.messages import Catalogue, Text
from knowledge.normalise import fold
from knowledge.reader.notes import NoteReader
from knowledge.reader.records import Finding, Reading
from knowledge.schema.example import Example
from safety.emergency.records import Screening
from safety.emergency.screen import EmergencyScreen
from safety.prescription.checker import Checker
from safety.prescription.records import Review

if TYPE_CHECKING:
    from agent.curation.cases import Casebook
    from agent.model.client import Client
    from agent.model.watch import Watch
    from knowledge.library.library import Library

MAX_CHARACTERS = 50_000
MAX_CANDIDATES = 50
MAX_CANDIDATE_CHARACTERS = 100

_SURROGATE = re.compile("[\ud800-\udfff]")


def storable(text: str) -> str:
    """The text with lone surrogates, which UTF-8 cannot hold, replaced one for one."""
    return _SURROGATE.sub("\ufffd", text)


class Assistant:
    def __init__(self, settings: Settings, pack: Pack) -> None:
        self.settings = settings
        self.pack = pack

    @cached_property
    def messages(self) -> Catalogue:
        return self.pack.messages("visit")

    @property
    def examples(self) -> list[Example]:
        return self.pack.document("dialogue/examples.yaml", list[Example])

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.pack)

    @cached_property
    def reader(self) -> NoteReader:
        return NoteReader(self.pack)

    @cached_property
    def screen(self) -> EmergencyScreen:
        return EmergencyScreen(self.pack)

    @cached_property
    def differentiator(self) -> Differentiator:
        return Differentiator(self.pack, kappa=self.settings.kappa)

    @cached_property
    def checker(self) -> Checker:
        return Checker(self.pack)

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.pack, self.checker)

    @cached_property
    def desk(self) -> Desk:
        return Desk(self.pack, self.checker)

    @cached_property
    def library(self) -> "Library":
        # Only questions need it.
        from knowledge.library.library import Library

        return Library(self.pack, self.settings.home)

    @cached_property
    def casebook(self) -> "Casebook":
        from agent.curation.cases import Casebook

        return Casebook(self.pack, self.library.shelf, self.reader)

    @cached_property
    def model(self) -> "Client | None":
        if not self.settings.model_url:
            return None
        from agent.model.client import Client

        return Client(self.settings, self.pack)

    def reconfigure(self, settings: Settings) -> None:
        """Take up new model settings. A case under way keeps the client that it has."""
        if settings != self.settings:
            self.settings = settings
            vars(self).pop("model", None)

    def aide(self, watch: "Watch | None" = None) -> Aide:
        """For one case or turn. All that the model does for it shares one time limit."""
        if self.model is None:
            return Aide()
        from agent.model.aide import ModelAide

        return ModelAide(self, self.model, watch)

    def diagnose(
        self,
        text: str,
        candidates: Sequence[str] = (),
        task: Task = "syndrome",
        acknowledge: bool = False,
        aide: Aide | None = None,
    ) -> Diagnosis:
        """Differentiate one complete note. `acknowledge` says that its emergency is dealt with."""
        text, candidates = self.accept(text), self.accept_candidates(candidates)
        signals = self.screen.signals(text, 1)
        reading = self.reader.read(text)
        screening = self.screen.assess(signals, reading.facts)
        held = screening.urgent and not acknowledge
        aide = aide or self.aide()
        if held:
            aide.stand_aside()
        reading = aide.read(text, reading)
        case = Case(
            findings=reading.findings,
            facts=reading.facts,
            text=text,
            task=task,
            candidates=candidates,
        )
        diagnosis = self.differentiate(case, reading, screening, aide)
        return diagnosis if held else self.plan(case, diagnosis, aide)

    def check(self, text: str) -> Review:
        return self.checker.check(self.accept(text))

    def ask(self, text: str, aide: Aide | None = None) -> Answer:
        text = self.accept(text)
        return (aide or self.aide()).answer(text, self.library.ask(text))

    def differentiate(
        self,
        case: Case,
        reading: Reading,
        screening: Screening,
        aide: Aide,
        earlier: Diagnosis | None = None,
    ) -> Diagnosis:
        """A diagnosis without plans."""
        parts = (aide.differentiate(self.differentiator, case, earlier), reading, screening)
        fields = {name: value for part in parts for name, value in part}
        return Diagnosis(**fields, knowledge=self.pack.version)

    def plan(self, case: Case, diagnosis: Diagnosis, aide: Aide) -> Diagnosis:
        """The diagnosis with its checked plans."""
        treatments = self.differentiator.treatments(case, diagnosis, diagnosis.chosen)
        proposal = self.planner.plans(treatments, case.facts, case.findings)
        planned = diagnosis.model_copy(update=dict(proposal))
        return aide.plan(case, planned, treatments)

    def describe(self, finding: Finding) -> Text:
        return self.messages(f"status.{finding.status}", term=self.labels("findings", finding.term))

    def accept(self, text: str) -> str:
        """The text, unless it is empty or over the limit."""
        if len(text) > MAX_CHARACTERS:
            cause = self.messages("too_long", length=len(text), limit=MAX_CHARACTERS)
            raise InputError("too_long", cause)
        if not fold(text).strip():
            raise InputError("empty", self.messages("empty"))
        return storable(text)

    def accept_candidates(self, names: Sequence[str]) -> tuple[str, ...]:
        """The distinct names, unless they are too many or too long."""
        distinct = tuple(dict.fromkeys(storable(name.strip()) for name in names if name.strip()))
        longest = max(map(len, distinct), default=0)
        if len(distinct) > MAX_CANDIDATES or longest > MAX_CANDIDATE_CHARACTERS:
            limits = {"count": MAX_CANDIDATES, "length": MAX_CANDIDATE_CHARACTERS}
            raise InputError("too_many_candidates", self.messages("too_many_candidates", **limits))
        return distinct
