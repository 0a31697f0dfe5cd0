import hashlib
import json

import pytest

from agent.accounts.accounts import Accounts
from agent.accounts.records import DESKTOP
from agent.audit.timeline import timeline
from agent.audit.trajectories import trajectories
from agent.visit.actions import Identify, Return, Sign
from tests.notes import INSOMNIA
from tests.records import PASSWORD, hold_visit


def exported(clinic):
    return "".join(trajectories(clinic))


def test_a_trajectory_keeps_the_clinical_course(clinic, visit):
    clinic.visits.open()
    (line,) = map(json.loads, trajectories(clinic))
    first, edit, signing = line["turns"]
    assert first["text"].endswith(INSOMNIA)
    assert first["diagnosis"]["conclusion"] == ["心脾两虚"]
    assert first["diagnosis"]["matrix"][0]["cells"]
    assert "白术" not in {herb["name"] for herb in edit["prescription"]["herbs"]}
    assert signing["prescription"]["signed"]
    assert {"kind": "signature"} in signing["events"]


def test_nobody_is_identified_in_any_field(clinic):
    Accounts(clinic.store).add("drqiao", ["physician"], PASSWORD, "乔远山")
    messages = [
        "姓名：林小禾，病历号：A1024，电话13812345678，身份证11010519491231002X，住址：北京市海淀区杏林路12号。"
        + INSOMNIA,
        "林小禾又说口干，A1024",
        "签字",
    ]
    visit = hold_visit(clinic, "drqiao", messages)
    text = exported(clinic)
    secrets = ("林小禾", "A1024", "13812345678", "11010519491231002X", "杏林路", "乔远山", "drqiao")
    assert [each for each in (*secrets, visit[:8]) if each in text] == []
    assert "口干" in text


def test_names_given_by_a_click_or_an_earlier_visit_are_removed(clinic):
    visits, first = clinic.visits, hold_visit(clinic, messages=[INSOMNIA])
    visits.send(first, "阿依古丽 Z77", click=Identify(name="阿依古丽", number="Z77"))
    visits.send(first, "签字", click=Sign(signer="诸葛青"))
    second = visits.open().id
    visits.send(second, "复诊", click=Return(visit=first))
    visits.send(second, "阿依古丽说仍然失眠")
    third = visits.open().id
    assert (
        "阿依古丽" in visits.send(third, "登记", click=Identify(name="买买提", number="Z77")).reply
    )
    assert [
        each for each in ("阿依古丽", "Z77", "诸葛青", "买买提") if each in exported(clinic)
    ] == []


def test_an_exported_event_can_be_hashed_again_as_the_manual_says(clinic, visit):
    found = timeline(clinic, visit, DESKTOP).model_dump()
    for previous, entry in zip(found["previous"], found["entries"], strict=True):
        names = ("seq", "kind", "author", "at", "visit", "turn", "request_id", "seal")
        text = json.dumps([previous, *(entry[name] for name in names)]) + entry["body"]
        assert hashlib.sha256(text.encode()).hexdigest() == entry["hash"]


@pytest.mark.parametrize(
    ("statement", "found"),
    [
        ("UPDATE events SET author = 'x' WHERE kind = 'signature'", "event_changed"),
        ("DELETE FROM visits", "state_changed"),
    ],
)
def test_a_timeline_shows_its_own_damage(clinic, visit, tamper, statement, found):
    tamper(statement)
    assert [each.kind for each in timeline(clinic, visit, DESKTOP).problems] == [found]
