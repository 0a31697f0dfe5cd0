import pytest

from agent.assistant import Assistant
from agent.clinic import Clinic
from agent.settings import load_settings


@pytest.fixture
def open_clinic(pack):
    """Opens the test's own data folder afresh, as another process would."""

    def opened(shipped=pack):
        clinic = Clinic(load_settings())
        clinic.assistant = Assistant(clinic.settings, shipped)
        return clinic

    return opened


@pytest.fixture
def clinic(open_clinic):
    return open_clinic()
