import os

import pytest
from hypothesis import settings

from knowledge.loader import Pack

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def pack(pytestconfig):
    """The shipped pack. Its cache is keyed by content, so runs can share it."""
    return Pack(pytestconfig.cache.mkdir("pack"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, and none of the developer's own settings."""
    for name in [name for name in os.environ if name.startswith("BIANZHENG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("BIANZHENG_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
