import pytest

from agent.differentiation.records import Case
from agent.model.session import Session
from tests.agent.visit.conftest import Conversation
from tests.notes import INSOMNIA


@pytest.fixture
def session_of(client_of):
    return lambda *servers, **settings: Session(client_of(*servers, **settings))


@pytest.fixture
def case(assistant):
    reading = assistant.reader.read(INSOMNIA)
    return Case(findings=reading.findings, facts=reading.facts, text=INSOMNIA)


@pytest.fixture
def visit_with(aided, tmp_path):
    """A visit whose model is this server."""
    return lambda server, **settings: Conversation(
        aided(server.url, **settings), tmp_path / "visits.db"
    )
