import json
from copy import copy
from datetime import UTC, datetime, timedelta

import pytest

from agent.store.database import Store
from agent.visit.visits import Visits


class Conversation:
    """One visit, with a clock that the test moves."""

    def __init__(self, assistant, path):
        self.assistant = copy(assistant)
        self.time = datetime(2026, 1, 5, 9, tzinfo=UTC)
        self.visits = Visits(Store(path), lambda: self.assistant, lambda: self.time)
        self.id = self.visits.open().id

    def __call__(self, *texts, click=None):
        return [self.visits.send(self.id, text, click=click) for text in texts][-1]

    def wait(self, **duration):
        self.time += timedelta(**duration)

    def set(self, **settings):
        self.assistant.settings = self.assistant.settings.model_copy(update=settings)

    @property
    def visit(self):
        return self.visits.get(self.id)

    @property
    def statuses(self):
        return {finding.term: finding.status for finding in self.visit.reading.findings}

    def events(self, kind):
        with self.visits.store.reading() as db:
            rows = db.execute("SELECT body FROM events WHERE kind = ? ORDER BY seq", (kind,))
            return [json.loads(body) for (body,) in rows]

    @property
    def forced(self):
        return {
            (each["move"], each["forced"]) for each in self.events("transition") if each["forced"]
        }


@pytest.fixture
def say(assistant, tmp_path):
    return Conversation(assistant, tmp_path / "visits.db")
