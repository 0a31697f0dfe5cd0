import pytest

from agent.differentiation.records import Question
from agent.visit.actions import RemoveFinding, SetFinding
from tests.notes import INSOMNIA


def test_a_bare_complaint_names_what_is_missing_and_asks(say):
    turn = say("胃痛两周")
    assert (turn.phase, turn.diagnosis) == ("COLLECT", None)
    assert "还缺：伴随症状、舌象、脉象" in turn.reply
    assert 1 <= turn.reply.count("？") <= 2


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("有", "present"),
        ("有一点。", "present"),
        ("没有", "denied"),
        ("No", "denied"),
        ("不知道", "uncertain"),
    ],
)
def test_a_short_reply_answers_the_question_just_asked(say, answer, status):
    say("胃痛两周")
    asked = say.visit.questioning.pending.term
    say(answer)
    assert say.statuses[asked] == status


def test_an_answer_may_come_with_more_evidence(say):
    say("胃痛两周")
    asked = say.visit.questioning.pending.term
    turn = say("没有，但是耳鸣")
    assert (say.statuses[asked], say.statuses["耳鸣"]) == ("denied", "present")
    assert turn.text[slice(*say.visit.reading.findings[-1].span)] == "耳鸣"


def test_nothing_is_asked_twice_or_about_what_the_note_says(say):
    say("胃痛两周，嗳气，无口苦")
    told = set(say.statuses)
    say("不知道", "不知道", "不知道")
    asked = say.visit.questioning.asked
    assert len(asked) == len(set(asked)) >= 5
    assert told.isdisjoint(asked)


def test_the_turn_limit_moves_on_and_is_recorded_as_forced(say):
    say.set(question_turns=2)
    assert say("胃痛两周", "不知道").phase == "COLLECT"
    assert say("不知道").phase != "COLLECT"
    assert ("diagnose", "turn_limit") in say.forced


def test_questions_time_out(say):
    say("胃痛两周")
    say.wait(minutes=31)
    assert say("不知道").phase != "COLLECT"
    assert ("diagnose", "timeout") in say.forced


def test_conclude_now_is_recorded_as_forced(say):
    turn = say("胃脘胀痛，连及两胁，嗳气", "直接辨证")
    assert turn.diagnosis.plans
    assert ("diagnose", "clinician") in say.forced


def test_the_completeness_threshold_is_a_setting(say):
    say.set(completeness=0.25)
    assert say("胃痛两周").phase != "COLLECT"
    assert not [move for move, _ in say.forced if move == "diagnose"]


def test_a_later_denial_replaces_the_finding(say):
    turn = say(INSOMNIA, "没有心悸")
    assert [each.status for each in turn.diagnosis.findings if each.term == "心悸"] == ["denied"]


@pytest.mark.parametrize("line", ["苔黄腻", "苔改为黄腻", "不是苔薄白，是苔黄腻", "更正：苔黄腻"])
def test_a_corrected_coating_replaces_the_old_one_and_keeps_the_tongue(say, line):
    say(INSOMNIA, line)
    present = {term for term, status in say.statuses.items() if status == "present"}
    assert {"苔黄", "苔腻", "舌淡"} <= present
    assert not {"苔白", "苔薄"} & present


def test_an_addition_to_the_pulse_keeps_the_rest(say):
    say(INSOMNIA, "脉还有点弦")
    assert {"脉细", "脉弦"} <= say.statuses.keys()


def test_old_history_does_not_end_a_present_complaint(say):
    say(INSOMNIA, "既往史：曾有心悸")
    assert ("心悸", "present") in {(each.term, each.status) for each in say.visit.reading.findings}


def test_a_finding_is_removed_by_a_line_or_a_click(say):
    say(INSOMNIA, "删除健忘")
    say("删除心悸", click=RemoveFinding(term="心悸"))
    assert not {"健忘", "心悸"} & say.statuses.keys()
    assert [each["dropped"][0]["term"] for each in say.events("correction")] == ["健忘", "心悸"]


def test_a_click_flips_a_finding(say):
    say(INSOMNIA)
    say("口苦：有", click=SetFinding(term="口苦", status="present"))
    assert say.statuses["口苦"] == "present"


def test_an_idle_visit_ends_and_can_be_reopened(say):
    say("胃痛两周")
    say.wait(hours=73)
    assert say("嗳气").phase == "ABORTED"
    assert say("继续就诊").phase == "COLLECT"
    assert "胃痛" in say.statuses


@pytest.mark.parametrize(
    ("answer", "status"), [("怕", "present"), ("有点怕", "present"), ("不怕", "denied")]
)
def test_an_answer_may_echo_the_question(say, monkeypatch, answer, status):
    question = Question(term="恶风", text="怕风吗？", text_en="Do you dislike wind?")
    monkeypatch.setattr(say.assistant.differentiator, "questions", lambda *_, **__: [question])
    say("头痛", answer)
    assert say.statuses["恶风"] == status


def test_a_reply_that_says_nothing_leaves_the_question_open(say):
    say("胃痛两周")
    question = say.visit.questioning.pending
    assert question.text not in say("让我想想").reply
    say("有")
    assert say.statuses[question.term] == "present"
