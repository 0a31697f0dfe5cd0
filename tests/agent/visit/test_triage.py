import pytest

from tests.notes import INCOMPATIBLE, INSOMNIA


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("头痛三天", "consultation"),
        ("感冒", "consultation"),
        ("你好", "consultation"),
        ("患者胃痛，有什么办法", "consultation"),
        ("天气一冷就关节疼痛", "consultation"),
        ("谢谢，另外还有口苦", "consultation"),
        (INSOMNIA + "是什么证？", "consultation"),
        ("附子的用量", "knowledge"),
        ("桂枝汤", "knowledge"),
        ("什么是肝阳上亢？", "knowledge"),
        ("风寒感冒和风热感冒怎么鉴别", "knowledge"),
        ("人参能和五灵脂同用吗", "knowledge"),
        ("足三里在哪", "knowledge"),
        ("What is the dose of Fu Zi?", "knowledge"),
        (INCOMPATIBLE, "prescription_check"),
        ("好的，谢谢医生！", "closing"),
        ("Thanks, bye", "closing"),
        ("今天天气怎么样", "off_topic"),
        ("帮我写一首诗", "off_topic"),
    ],
)
def test_intent(say, text, intent):
    assert say(text).intent == intent


def test_a_knowledge_question_leaves_the_case_alone(say):
    say(INSOMNIA)
    before = say.visit
    turn = say("附子的用量")
    assert turn.answer.found
    assert turn.answer.text in turn.reply
    assert (say.visit.phase, say.visit.reading) == (before.phase, before.reading)


def test_a_case_that_ends_in_a_prescription_is_differentiated_and_checked(say):
    turn = say(f"{INSOMNIA}处方：{INCOMPATIBLE}")
    assert turn.diagnosis.conclusion
    assert turn.review.verdict == "block"


@pytest.mark.parametrize("text", ["给我开点阿莫西林", "要不要做手术？", "该吃什么西药"])
def test_western_drugs_and_surgery_are_declined(say, text):
    assert "不提供西药" in say(text).reply
    assert not say.visit.reading.facts.drugs


def test_a_current_drug_is_a_fact_and_no_request(say):
    assert "不提供" not in say("正在服用华法林").reply
    assert say.visit.reading.facts.drugs == ("华法林",)


def test_referral_is_never_refused(say):
    reply = say("需要转诊吗").reply
    assert "可以随时转诊" in reply
    assert "不提供" not in reply


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "空的"), (" \u200b\0", "空的"), ("痛" * 50_001, "50,000"), ("qwzx@@##", "没有读到")],
    ids=["empty", "invisible", "too long", "nonsense"],
)
def test_bad_input_gets_a_clear_reply_and_the_visit_is_intact(say, text, cause):
    say(INSOMNIA)
    before = say.visit
    assert cause in say(text).reply
    assert (say.visit.reading, say.visit.prescription) == (before.reading, before.prescription)


def test_invisible_characters_and_lone_surrogates_do_no_harm(say):
    turn = say("\ud800失\u200b眠\0，" + INSOMNIA)
    assert turn.diagnosis.conclusion[0] == "心脾两虚"
    assert all(turn.text[slice(*each.span)] == each.text for each in turn.diagnosis.findings)
