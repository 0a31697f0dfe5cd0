import pytest

from knowledge.library.library import Library


@pytest.fixture
def library(pack, home):
    return Library(pack, home)
