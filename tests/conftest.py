import os

import pytest
from hypothesis import settings

from agent.assistant import Assistant
from agent.clinic import Clinic
from agent.settings import Settings, load_settings
from knowledge.loader import Pack
from safety.prescription.checker import Checker

pytest_plugins = ["tests.browser", "tests.records", "tests.models"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def pack(pytestconfig):
    """The shipped pack. Its cache is keyed by content, so runs can share it."""
    return Pack(pytestconfig.cache.mkdir("pack"))


@pytest.fixture(scope="session")
def checker(pack):
    return Checker(pack)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, and none of the developer's own settings."""
    for name in [name for name in os.environ if name.startswith("BIANZHENG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("BIANZHENG_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def assistant(pack, tmp_path_factory):
    """Default settings. Tests share it, so they must not change its folder."""
    return Assistant(Settings.model_construct(home=tmp_path_factory.mktemp("shared")), pack)


@pytest.fixture
def clinic(home, assistant):
    """A clinic with no visits yet, which works from the shared assistant."""
    clinic = Clinic(load_settings())
    clinic.assistant = assistant
    return clinic
