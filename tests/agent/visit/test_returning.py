import pytest

from agent.visit.actions import Identify, Mark, RemoveFact, Return
from tests.notes import INSOMNIA

FIRST = f"姓名：甲乙 门诊号：A1024 {INSOMNIA}对黄连过敏，正在服用华法林。"
AFRESH = "舌淡，苔薄白，脉细弱"


def next_visit(say, **wait):
    earlier = say.id
    say.wait(**wait or {"days": 7})
    say.id = say.visits.open().id
    return earlier


@pytest.mark.parametrize(
    "query", ["甲乙", "乙", "a1024", "Ａ１０", "2026-01-05", "2026年1月5日", "20260105"]
)
def test_a_visit_is_found_by_name_number_or_date(say, query):
    say(FIRST)
    first = next_visit(say)
    say("头痛")
    assert [(each.id, each.name, each.number) for each in say.visits.search(query)] == [
        (first, "甲乙", "A1024")
    ]
    assert not say.visits.search(query, user="someone")


@pytest.mark.parametrize("query", ["%", "_", "'", "2026-13-45", "\ud800x", "00010101"])
def test_any_other_query_finds_nothing(say, query):
    say(FIRST)
    assert say.visits.search(query) == []


def test_a_known_number_carries_the_patients_facts_into_every_check(say):
    say(FIRST)
    next_visit(say)
    say("患者", click=Identify(number="A1024"))
    review = say("黄连3g，丹参10g，茯苓10g").review
    assert review.verdict == "block"
    assert any("华法林" in issue.message for issue in review.issues)


def test_a_name_alone_or_a_number_under_another_name_carries_nothing(say):
    say(FIRST)
    for text in ("姓名：甲乙，头痛", "姓名：丙丁 门诊号：A1024，头痛"):
        next_visit(say)
        say(text)
        assert not say.visit.reading.facts.allergies


def test_the_next_patients_note_is_not_mixed_into_this_visit(say):
    say(FIRST)
    assert "另一位患者" in say("门诊号：B7，咳嗽三天").reply
    assert "咳嗽" not in say.statuses


@pytest.mark.parametrize(
    ("told", "days", "pregnant"),
    [("孕12周", 14, True), ("孕12周", 400, None), ("否认怀孕", 14, None)],
)
def test_pregnancy_is_carried_only_while_it_can_hold(say, told, days, pregnant):
    say(f"门诊号：7，女，30岁，{told}，腰酸")
    next_visit(say, days=days)
    say("门诊号：7，头痛")
    assert say.visit.reading.facts.pregnant is pregnant


def test_a_fact_can_be_removed(say):
    say(FIRST)
    say("删除", click=RemoveFact(kind="drugs", name="华法林"))
    assert not say.visit.reading.facts.drugs
    assert all("华法林" not in issue.message for issue in say.visit.prescription.review.issues)


def test_a_return_visit_keeps_the_complaints_and_takes_tongue_and_pulse_afresh(say):
    say(FIRST)
    turn = say("复诊", click=Return(visit=next_visit(say)))
    assert (turn.phase, say.statuses["失眠"]) == ("COLLECT", "present")
    assert "舌淡" not in say.statuses
    assert "舌象、脉象如何" in turn.reply
    for term in list(say.statuses):
        assert say("如前", click=Mark(term=term, progress="same")).phase == "COLLECT"

    turn = say("失眠明显好转，心悸消失，便溏加重，" + AFRESH)
    marks = say.visit.last.complaints
    assert (marks["失眠"], marks["心悸"], marks["便溏"], marks["健忘"]) == (
        "better",
        "gone",
        "worse",
        "same",
    )
    assert say.statuses["心悸"] == "past"
    assert "与上次相同" in turn.reply
    assert turn.diagnosis.matrix[0].score < say.visit.last.scores["心脾两虚"]


def test_a_repeat_is_unsigned_and_checked_again_with_its_running_time(say):
    signed = say(FIRST, "加附子6g先煎", "签字").prescription
    for days in (signed.packets, 2 * signed.packets):
        next_visit(say)
        repeat = say("门诊号：A1024，复诊", AFRESH, "守方").prescription
        assert (repeat.herbs, repeat.signature) == (signed.herbs, None)
        (running,) = [issue for issue in repeat.review.issues if issue.kind == "duration"]
        assert running.herbs == ("附子",)
        assert str(days) in running.message


def test_a_repeat_meets_what_is_new_and_takes_changes(say):
    say(FIRST)
    say("复诊", click=Return(visit=next_visit(say)))
    repeat = say(f"对黄芪过敏，{AFRESH}，原方去木香，加陈皮6g").prescription
    names = [herb.name for herb in repeat.herbs]
    assert ("陈皮" in names, "木香" in names) == (True, False)
    assert repeat.review.verdict == "block"


def test_a_note_headed_as_a_return_visit_is_read_though_no_visit_is_found(say):
    assert "没有找到" in say("复诊，头痛，口苦").reply
    assert {"头痛", "口苦"} <= say.statuses.keys()
