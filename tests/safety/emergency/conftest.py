import pytest

from knowledge.reader.records import PatientFacts
from safety.emergency.screen import EmergencyScreen


@pytest.fixture(scope="session")
def screen(pack):
    return EmergencyScreen(pack)


@pytest.fixture(scope="session")
def assess(screen):
    """Screens the messages as the turns of one visit."""

    def run(*messages, **facts):
        signals = [s for turn, text in enumerate(messages, 1) for s in screen.signals(text, turn)]
        return screen.assess(signals, PatientFacts(**facts))

    return run


@pytest.fixture(scope="session")
def urgent(assess):
    return lambda *messages, **facts: {a.rule: a for a in assess(*messages, **facts).urgent}
