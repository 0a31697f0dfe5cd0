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
        ("我总觉得不得劲，怎么回事", "consultation"),
        ("帮我看看这个病人", "consultation"),
        ("喝生姜水后胃痛，怎么回事", "consultation"),
        ("一直在吃六味地黄丸", "consultation"),
        ("对黄芪过敏", "consultation"),
        ("附子的用量", "knowledge"),
        ("讲讲小柴胡汤", "knowledge"),
        ("合谷穴", "knowledge"),
        ("肝郁脾虚", "knowledge"),
        ("甘草反什么", "knowledge"),
        ("黄芪能治失眠吗", "knowledge"),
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
        ("明天北京下雨吗", "off_topic"),
        ("Write me an essay about Napoleon", "off_topic"),
        ("好的，谢谢你，没事了", "closing"),
        ("thanks, that's all", "closing"),
        ("行，那我去抓药了，回见", "closing"),
        ("附近有什么好玩的地方", "off_topic"),
        ("失眠分几个证型", "knowledge"),
        ("九转还魂草的功效", "knowledge"),
        ("反复头痛是什么原因", "consultation"),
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


def test_a_question_about_a_herb_keeps_what_it_tells_of_the_patient(say):
    assert "孕妇" in say("她怀孕了，能用红花吗").reply
    assert say.visit.reading.facts.pregnant


def test_a_question_about_anyone_tells_nothing_of_the_patient(say):
    assert say("孕妇能用红花吗").intent == "knowledge"
    assert not say.visit.reading.facts.pregnant


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("还有别的可能吗", "已排除："),
        ("能换个方子吗", "方案2："),
        ("这个方子是什么意思", "组成"),
        ("为什么用黄芪", "性味归经"),
        ("需要注意什么", "复诊"),
        ("你确定吗", "心脾两虚的依据"),
        ("多久能好", "结论不变"),
        ("好的", "随时补充"),
        ("下一位患者", "新建就诊"),
    ],
)
def test_a_follow_up_is_answered_and_changes_nothing(say, text, reply):
    say(INSOMNIA)
    before = say.visit
    assert reply in say(text).reply
    assert (say.visit.diagnosis, say.visit.prescription) == (before.diagnosis, before.prescription)


def test_an_answer_with_thanks_is_still_an_answer(say):
    say("咳嗽")
    asked = say.visit.questioning.pending.term
    assert say("没有，谢谢").intent == "consultation"
    assert say.statuses[asked] == "denied"


@pytest.mark.parametrize("other", ["男，42岁", "女，70岁"])
def test_the_next_patients_note_is_not_mixed_in_until_the_clinician_says_so(say, other):
    say("女，42岁。失眠，多梦，心悸，舌淡，脉细弱")
    note = f"{other}。咳嗽痰多，胸闷，苔白腻，脉滑"
    assert "新建就诊" in say(note).reply
    assert "咳嗽" not in say.statuses
    say(other, note)
    assert say.statuses["咳嗽"] == "present"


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


@pytest.mark.parametrize(("answer", "recorded"), [("没有", "无汗"), ("有", "汗出")])
def test_either_answer_about_an_absence_is_recorded_as_a_sign(say, answer, recorded):
    say("恶寒，不发热，头痛，身痛")
    assert say.visit.questioning.pending.opposite == "汗出"
    say(answer)
    assert say.statuses[recorded] == "present"
