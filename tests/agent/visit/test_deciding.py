import pytest

from agent.lifecycle import Phase
from tests.notes import INSOMNIA


def test_a_whole_note_goes_to_a_checked_prescription_unforced(say):
    turn = say(INSOMNIA)
    assert turn.diagnosis.conclusion[0] == "心脾两虚"
    assert turn.diagnosis.plans[0].formula.startswith("归脾汤")
    targets = [each["target"] for each in say.events("transition")]
    assert targets == ["COLLECT", "DIAGNOSE", "PLAN", "PRESCRIBE", "REVIEW"]
    assert not say.forced


def test_below_the_confidence_threshold_it_is_provisional_and_asks(say):
    say.set(confidence=1)
    turn = say("头晕，乏力，舌淡红，脉细")
    assert turn.phase == "DIAGNOSE"
    assert "暂定" in turn.reply
    assert say.visit.questioning.pending.text in turn.reply
    assert not turn.diagnosis.plans


def test_why_not_gives_that_rows_opposing_findings_and_changes_nothing(say):
    first = say(INSOMNIA)
    turn = say("为什么不是肝火扰心？")
    assert turn.phase == "FOLLOWUP"
    assert "不支持肝火扰心（即心肝火旺）的所见" in turn.reply
    assert "脉弱" in turn.reply or "舌淡" in turn.reply
    assert turn.diagnosis.matrix == first.diagnosis.matrix


@pytest.mark.parametrize(
    "line", ["依据是什么", "你确定吗", "为什么不是阴虚火旺", "会不会是风热犯肺？"]
)
def test_a_follow_up_without_evidence_explains_the_standing_conclusion(say, line):
    first = say(INSOMNIA)
    turn = say(line)
    assert "心脾两虚的依据" in turn.reply
    assert turn.diagnosis.findings == first.diagnosis.findings


def test_a_changed_conclusion_is_announced_with_its_cause(say):
    say("失眠，心烦，多梦，舌淡，苔薄白，脉细，直接辨证")
    turn = say("胸闷，痰多，口苦，舌红，苔黄腻，脉滑数")
    assert "痰" in turn.diagnosis.conclusion[0]
    announcement = next(line for line in turn.reply.splitlines() if line.startswith("结论由"))
    assert "痰多" in announcement


@pytest.mark.parametrize(
    "line", ["改为心肾不交", "我认为是心肾不交证", "按心肾不交治疗", "证型改为心肾不交"]
)
def test_the_clinician_has_the_last_word_and_both_opinions_are_kept(say, line):
    diagnosis = say(INSOMNIA, line).diagnosis
    assert (diagnosis.chosen, diagnosis.conclusion[0]) == (("心肾不交",), "心脾两虚")
    assert diagnosis.plans[0].syndrome == "心肾不交"
    assert "心肾不交" in [row.candidate for row in diagnosis.matrix]


def test_the_choice_can_be_taken_back(say):
    diagnosis = say(INSOMNIA, "改为心肾不交", "恢复系统结论").diagnosis
    assert diagnosis.plans[0].syndrome == "心脾两虚"


def test_the_clinician_can_change_the_disease(say):
    assert say(INSOMNIA, "病名改为心悸").diagnosis.diseases[0] == "心悸"


def test_the_clinicians_candidates_join_the_matrix(say):
    rows = say(INSOMNIA + "候选：膀胱湿热；风寒束表").diagnosis.matrix
    assert {"膀胱湿热", "风寒束表", "心脾两虚"} <= {row.candidate for row in rows}


def test_when_nothing_fits_it_says_so_and_prescribes_nothing(say):
    turn = say("纳可，二便调，舌淡红，苔薄白", "直接辨证")
    assert (turn.diagnosis.conclusion, turn.diagnosis.plans) == ((), ())
    assert "不作结论" in turn.reply


def test_every_phase_is_reached(say):
    say(INSOMNIA, "为什么", "谢谢", "继续就诊", "取消就诊")
    moves = say.events("transition")
    assert {each[end] for each in moves for end in ("source", "target")} == set(Phase)


def test_an_ended_visit_takes_no_evidence(say):
    assert say(INSOMNIA, "谢谢").phase == "COMPLETED"
    assert "已经结束" in say("咳嗽").reply
    assert "咳嗽" not in say.statuses


def test_why_not_is_answered_beside_new_evidence(say):
    reply = say(INSOMNIA, "还有头晕，为什么不是肝火上炎？").reply
    assert "已记录：头晕" in reply
    assert "不支持肝火上炎的所见" in reply


def test_asking_again_for_a_conclusion_restates_it_and_judges_nothing(say):
    first = say(INSOMNIA)
    moves = len(say.events("transition"))
    again = say("直接辨证")
    assert "处方不变" in again.reply
    assert (again.prescription, again.review) == (first.prescription, first.review)
    assert [each["move"] for each in say.events("transition")[moves:]] == ["follow_up"]
