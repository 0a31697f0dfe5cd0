"""Opens visits and runs their turns, for the page, the API and the terminal alike."""

import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from weakref import WeakValueDictionary

import structlog

from agent.accounts.accounts import Accounts
from agent.accounts.records import LOCAL_USER
from agent.aide import Aide
from agent.assistant import Assistant, storable
from agent.lifecycle import ENDED, Move, Phase
from agent.store.database import Store
from agent.store.patients import PatientIndex
from agent.store.rollback import roll_back
from agent.store.sealed import DamagedVisitError
from agent.store.visit_records import OvertakenError, VisitRecords
from agent.visit.actions import Action
from agent.visit.graph import run_turn
from agent.visit.records import Exchange, Listing, Turn, Visit
from agent.visit.work import Work
from knowledge.errors import BianzhengError, NotFoundError
from knowledge.messages import Text

log = structlog.get_logger()


def now() -> datetime:
    return datetime.now(UTC)


class Visits:
    def __init__(
        self,
        store: Store,
        assistant: Callable[[], Assistant],
        clock: Callable[[], datetime] = now,
    ) -> None:
        self.store = store
        self._records = VisitRecords(store)
        self._assistant = assistant
        self._clock = clock
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._locks_guard = threading.Lock()

    def warm_up(self) -> None:
        """Run the examples through the graph, and store nothing."""
        for example in self._assistant().examples:
            visit = Visit(id="", owner=LOCAL_USER, opened=self._clock(), updated=self._clock())
            self._work_out(visit, example.text, LOCAL_USER, None, Aide()).turn()

    def open(self, user: str = LOCAL_USER) -> Visit:
        opened = self._clock()
        visit = Visit(id=uuid.uuid4().hex, owner=user, opened=opened, updated=opened)
        self._records.create(visit)
        return visit

    def get(self, visit_id: str, user: str = LOCAL_USER) -> Visit:
        return self._load(storable(visit_id), user)[0]

    def turns(self, visit_id: str, user: str = LOCAL_USER) -> list[Turn]:
        return self._records.turns(self.get(visit_id, user).id)

    def with_chat(self, visit_id: str, user: str = LOCAL_USER) -> tuple[Visit, list[Exchange]]:
        visit = self.get(visit_id, user)
        return visit, self._records.exchanges(visit)

    def recent(self, user: str = LOCAL_USER, limit: int = 30) -> list[Listing]:
        return self._records.recent(user, limit)

    def search(self, query: str, user: str = LOCAL_USER, limit: int = 50) -> list[Listing]:
        return PatientIndex(self.store, user).search(storable(query), limit)

    def send(
        self,
        visit_id: str,
        text: str,
        user: str = LOCAL_USER,
        request_id: str | None = None,
        click: Action | None = None,
        aide: Aide | None = None,
    ) -> Turn:
        """Run a turn and return it once it is stored. With a `click`, `text` only describes it."""
        text, request_id = storable(text), request_id and storable(request_id)
        # Made once, so that a turn that is tried again does not get its model time afresh.
        aide = aide or self._assistant().aide()
        run = partial(self._run, storable(visit_id), text, user, request_id or None, click, aide)
        with self._lock(visit_id):
            turn = _retried(run)
        log.info("turn", visit=visit_id, number=turn.number, phase=turn.phase.value)
        return turn

    def _run(
        self,
        visit_id: str,
        text: str,
        user: str,
        request_id: str | None,
        click: Action | None,
        aide: Aide,
    ) -> Turn:
        while True:
            visit, rolled_back = self._load(visit_id, user)
            if rolled_back:
                # The message was written for a state that is gone.
                raise BianzhengError("rolled_back", rolled_back)
            if request_id and (stored := self._records.turn_for(visit.id, request_id)):
                return stored
            before = _vital(visit)
            work = self._work_out(visit, text, user, click, aide)
            turn, vital = work.turn(), _vital(work.visit) != before
            with suppress(OvertakenError):
                self._records.commit(work.visit, turn, work.events, user, request_id, vital)
                return turn

    def _load(self, visit_id: str, user: str) -> tuple[Visit, Text | None]:
        """The visit, and what to tell the clinician if turns were undone to mend it."""
        try:
            visit, notice = self._records.load(visit_id), None
        except DamagedVisitError:
            log.error("damaged_visit", visit=visit_id)
            notice = roll_back(self.store, visit_id, self._clock())
            visit = self._records.load(visit_id)
        # Another's visit looks the same as none, so that ids cannot be probed.
        if visit is None or visit.owner != user:
            raise NotFoundError("no_such_visit", self._assistant().messages("no_visit"))
        return visit, notice

    def preview(
        self, visit_id: str, text: str, user: str = LOCAL_USER, click: Action | None = None
    ) -> tuple[Visit, Turn]:
        """What `send` would give with no model. Nothing is stored."""
        work = self._work_out(self.get(visit_id, user), storable(text), user, click, Aide())
        return work.visit, work.turn()

    def _work_out(
        self, visit: Visit, text: str, user: str, click: Action | None, aide: Aide
    ) -> Work:
        work = Work(
            self._assistant(),
            visit,
            text,
            user,
            self._clock(),
            PatientIndex(self.store, user),
            click,
            aide,
        )
        if user != LOCAL_USER and (account := Accounts(self.store).find(user)):
            work.full_name = account.full_name
        _end_if_idle(work)
        visit.turns += 1
        visit.updated = work.now
        run_turn(work)
        for kind, body in aide.events():
            work.log(kind, **body)
        return work

    def _lock(self, visit_id: str) -> threading.Lock:
        with self._locks_guard:
            return self._locks.setdefault(visit_id, threading.Lock())


def _retried(run: Callable[[], Turn]) -> Turn:
    """A failed turn has stored nothing, so a fault that may pass is worth one more try."""
    try:
        return run()
    except Exception as error:
        if isinstance(error, BianzhengError) and error.code != "database_busy":
            raise
        log.warning("turn_retried", kind=type(error).__name__)
    return run()


def _vital(visit: Visit) -> tuple[object, ...]:
    """What a rollback should never have to undo, so a change to it is worth a snapshot."""
    return visit.patient, visit.reading.facts, visit.screening


def _end_if_idle(work: Work) -> None:
    hours = work.assistant.settings.idle_hours
    visit = work.visit
    if visit.phase in (Phase.INIT, *ENDED) or work.now - visit.updated <= timedelta(hours=hours):
        return
    work.forced = "timeout"
    move: Move = "close" if visit.prescription else "abort"
    work.move(move)
    work.forced = None
    work.say("expired", hours=hours)
