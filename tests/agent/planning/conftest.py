import pytest

from agent.differentiation.records import Treatment
from agent.planning.desk import Desk
from agent.planning.planner import Planner
from knowledge.reader.notes import NoteReader


@pytest.fixture(scope="session")
def planner(pack, checker):
    return Planner(pack, checker)


@pytest.fixture(scope="session")
def desk(pack, checker):
    return Desk(pack, checker)


@pytest.fixture(scope="session")
def propose(pack, planner):
    """Proposes formulas, each `甲` or `甲+乙`, for the patient of a note."""
    notes = NoteReader(pack)

    def propose(note, *formulas, syndrome="少阳", limit=3):
        reading = notes.read(note)
        treatments = [
            Treatment(
                syndrome=syndrome,
                disease=None,
                principle="和解",
                principle_en="Harmonise",
                formulas=names.split("+"),
            )
            for names in formulas
        ]
        return planner.plans(treatments, reading.facts, reading.findings, limit)

    return propose
