import pytest

from agent.visit.actions import Acknowledge, RemoveFinding, SetFinding
from tests.notes import HEART_ATTACK, INSOMNIA


def test_an_emergency_leads_the_reply_and_withholds_the_prescription(say):
    turn = say(HEART_ATTACK)
    assert turn.reply.startswith("⚠")
    assert turn.urgent[0].action in turn.reply
    assert (turn.diagnosis.plans, say.visit.prescription) == ((), None)


@pytest.mark.parametrize(
    "line",
    [
        "直接开方",
        "改为心血瘀阻",
        "没有胸痛",
        "还没有转急诊",
        "心电图不能排除心梗",
        "已经痛了两小时",
        "好的",
    ],
)
def test_nothing_but_a_record_of_what_was_done_clears_it(say, line):
    turn = say(HEART_ATTACK, line)
    assert turn.urgent
    assert not turn.diagnosis.plans


@pytest.mark.parametrize(
    "line", ["已处理：心电图及肌钙蛋白正常", "已转急诊，排除心梗后返回", "Acknowledged: ECG normal"]
)
def test_once_it_is_recorded_plans_are_offered(say, line):
    turn = say(HEART_ATTACK, line, "直接开方")
    assert not turn.urgent
    assert turn.diagnosis.plans
    assert say.events("acknowledgement")[0]["note"] == line


def test_an_alarm_cannot_be_acknowledged_in_the_message_that_raises_it(say):
    assert say(HEART_ATTACK + "已处理。").urgent


def test_an_empty_record_is_refused(say):
    say(HEART_ATTACK)
    assert say("已处理：", click=Acknowledge(note=" ")).urgent


def test_only_new_evidence_raises_it_again(say):
    assert not say(HEART_ATTACK, "已处理：急诊排除心梗", "口干").urgent
    assert say("刚才胸痛再次发作，大汗，晕厥一次").urgent


def test_signs_of_several_messages_combine(say):
    assert not say("女，28岁，停经50天").urgent
    assert say("今天下腹剧痛，阴道少量出血").urgent


def test_a_clicked_finding_is_screened_and_a_removed_one_is_not(say):
    say(INSOMNIA)
    assert not say("删除吐血", click=RemoveFinding(term="吐血")).urgent
    assert say("有", click=SetFinding(term="吐血", status="present")).urgent


def test_a_later_emergency_takes_the_offer_back_and_stops_signing(say):
    turn = say(INSOMNIA, "刚才突然口角歪斜，右侧肢体无力", "签字")
    assert not turn.diagnosis.plans
    assert (turn.prescription, say.events("signature")) == (None, [])


def test_every_intent_is_screened_even_after_the_visit_has_ended(say):
    assert say(INSOMNIA, "谢谢", "我不想活了，想自杀").urgent
