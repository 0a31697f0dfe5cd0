import pytest

from knowledge.reader.lexicon import lexicon
from knowledge.reader.notes import NoteReader


@pytest.fixture(scope="session")
def reader(pack):
    return NoteReader(pack)


@pytest.fixture(scope="session")
def terms(reader):
    """The findings of a note that have one status."""
    return lambda text, status="present": {
        finding.term for finding in reader.read(text).findings if finding.status == status
    }


@pytest.fixture(scope="session")
def asserted(pack, terms):
    """All that a note says is present, broader findings included."""
    return lambda text: {wide for term in terms(text) for wide in lexicon(pack).implied(term)}
