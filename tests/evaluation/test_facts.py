"""Every invented phrasing of a patient fact is read as labelled."""

import pytest

from evaluation.facts import mistakes, phrasings
from knowledge.reader.notes import NoteReader
from knowledge.reader.records import PatientFacts


@pytest.mark.parametrize("batch", phrasings())
def test_the_phrasings_are_read_right(pack, batch):
    reader = NoteReader(pack)
    rows = phrasings()[batch].items()
    assert [(text, m) for text, row in rows for m in mistakes(reader.facts(text), row)] == []


def test_a_wrong_fact_is_a_mistake():
    facts = PatientFacts(pregnant=True, drugs=("华法林",))
    assert len(list(mistakes(facts, {"pregnant": "not", "drugs": [], "age": None}))) == 2
