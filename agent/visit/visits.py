"""Opens visits and runs their turns, for the page, the API and the terminal alike."""

import threading
import uuid
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from weakref import WeakValueDictionary

import structlog

from agent.accounts.records import LOCAL_USER
from agent.assistant import Assistant, storable
from agent.lifecycle import ENDED, Move, Phase
from agent.store.database import Store
from agent.store.patients import PatientIndex
from agent.store.visit_records import OvertakenError, VisitRecords
from agent.visit.actions import Action
from agent.visit.graph import run_turn
from agent.visit.records import Listing, Turn, Visit
from agent.visit.work import Work
from knowledge.errors import NotFoundError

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
        """Run an example through the graph, and store nothing."""
        visit = Visit(id="", owner=LOCAL_USER, opened=self._clock(), updated=self._clock())
        self._work_out(visit, self._assistant().examples[0].text, LOCAL_USER, None).turn()

    def open(self, user: str = LOCAL_USER) -> Visit:
        opened = self._clock()
        visit = Visit(id=uuid.uuid4().hex, owner=user, opened=opened, updated=opened)
        self._records.create(visit)
        return visit

    def get(self, visit_id: str, user: str = LOCAL_USER) -> Visit:
        visit = self._records.load(storable(visit_id))
        # Another's visit looks the same as none, so that ids cannot be probed.
        if visit is None or visit.owner != user:
            raise NotFoundError("no_such_visit", self._assistant().messages("no_visit"))
        return visit

    def turns(self, visit_id: str, user: str = LOCAL_USER) -> list[Turn]:
        return self._records.turns(self.get(visit_id, user).id)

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
    ) -> Turn:
        """Run a turn and return it once it is stored. With a `click`, `text` only describes it."""
        text, request_id = storable(text), request_id and storable(request_id)
        with self._lock(visit_id):
            while True:
                visit = self.get(visit_id, user)
                if request_id and (stored := self._records.turn_for(visit.id, request_id)):
                    return stored
                work = self._work_out(visit, text, user, click)
                turn = work.turn()
                try:
                    self._records.commit(work.visit, turn, work.events, user, request_id or None)
                except OvertakenError:
                    continue
                log.info("turn", visit=visit.id, number=turn.number, phase=turn.phase.value)
                return turn

    def _work_out(self, visit: Visit, text: str, user: str, click: Action | None) -> Work:
        work = Work(
            self._assistant(),
            visit,
            text,
            user,
            self._clock(),
            PatientIndex(self.store, user),
            click,
        )
        _end_if_idle(work)
        visit.turns += 1
        visit.updated = work.now
        run_turn(work)
        return work

    def _lock(self, visit_id: str) -> threading.Lock:
        with self._locks_guard:
            return self._locks.setdefault(visit_id, threading.Lock())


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
