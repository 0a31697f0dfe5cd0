"""Fixtures for tests of what is stored: `visit` is a signed one, `tamper` edits behind the app's back."""

import sqlite3
from contextlib import closing

import pytest

from agent.accounts import passwords
from agent.audit.verify import verify
from agent.clinic import Clinic
from agent.settings import load_settings
from tests.notes import INSOMNIA

PASSWORD = "correct horse"
MESSAGES = ("姓名：林小禾，病历号：A1024。" + INSOMNIA, "去白术", "签字")


@pytest.fixture(scope="session", autouse=True)
def cheap_hashes():
    """A real hash takes a fifth of a second. Each hash names its cost, so any process can check it."""
    real, passwords.COST = passwords.COST, (16, 8, 1)
    return real


@pytest.fixture
def visit(clinic):
    return hold_visit(clinic)


@pytest.fixture
def tamper(home):
    def run(statement, *values):
        with closing(sqlite3.connect(home / "visits.db")) as connection, connection:
            assert connection.execute(statement, values).rowcount != 0

    return run


@pytest.fixture
def reopen(assistant):
    """The data folder as the next start finds it."""

    def opened():
        clinic = Clinic(load_settings())
        clinic.assistant = assistant
        return clinic

    return opened


def hold_visit(clinic, user="local", messages=MESSAGES):
    visit_id = clinic.visits.open(user).id
    for text in messages:
        clinic.visits.send(visit_id, text, user)
    return visit_id


def problems(clinic):
    return {problem.kind for problem in verify(clinic).problems}
