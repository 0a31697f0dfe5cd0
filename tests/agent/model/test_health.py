from agent.model.signals import GRADES
from tests.agent.model.scripts import judging
from tests.notes import INSOMNIA
from tests.scripted import Raw, Say


def states(assistant):
    model = assistant.model
    return {each.name: each.state for each in model.health.dimensions(model.window)}


def test_each_dimension_follows_its_own_signals(scripted, aided):
    server = scripted(judging("心脾两虚"))
    assistant = aided(server.url)
    assert set(states(assistant).values()) == {"unknown"}
    assistant.diagnose(INSOMNIA)
    assert set(states(assistant).values()) == {"good"}
    server.play(Raw(401))
    assistant.diagnose(INSOMNIA)
    assert {name for name, state in states(assistant).items() if state != "good"} == {"resources"}
    server.play(Say("是是", endless=True))
    assistant.diagnose(INSOMNIA)
    assert states(assistant)["behaviour"] == states(assistant)["reasoning"] == "warning"


def test_every_signal_can_be_worded(pack):
    worded = {key for key in pack.messages("model").templates if key.startswith("signal.")}
    assert worded == {f"signal.{kind}" for kind in GRADES}
