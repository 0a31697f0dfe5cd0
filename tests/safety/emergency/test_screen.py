import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.reader.records import Vitals
from safety.emergency.phrases import expand
from safety.emergency.schema import Rule, Sign
from safety.emergency.screen import EmergencyScreen

HEART_ATTACK = "突发胸痛1小时，大汗"
URGENT = {
    "cardiac-arrest": "没有呼吸了",
    "heart-attack": HEART_ATTACK,
    "aortic": "胸背撕裂样疼痛",
    "embolism": "左小腿肿胀，呼吸困难",
    "shock": "四肢湿冷，面色苍白，烦躁不安",
    "breathing": "喘不上气",
    "anaphylaxis": "全身风团，喉咙发紧",
    "stroke": "我爸突然说不出话",
    "headache": "thunderclap headache",
    "meningitis": "高热，颈项强直",
    "seizure": "四肢抽搐",
    "consciousness": "不省人事",
    "spinal-cord": "鞍区麻木",
    "eye": "眼痛伴虹视",
    "suicide": "不想活了",
    "bleeding": "呕血",
    "acute-abdomen": "板状腹",
    "ectopic": "停经50天，腹痛",
    "obstetric": "孕30周，胎动减少",
    "torsion": "睾丸剧痛",
    "retention": "小便点滴不出",
    "sepsis": "化疗后发热",
    "sick-child": "新生儿发热",
    "dehydration": "哭时无泪",
    "poisoning": "服附子后口唇麻木",
    "diabetic": "血糖2.1",
    "temperature": "中暑后昏迷",
    "trauma": "刚出车祸",
    "vital-signs": "血氧85%",
    "laboratory": "血钾6.9",
    "call-for-help": "救命",
    "very-unwell": "突然心慌气短",
}
CAUTIONS = {
    "weight-loss": "半年体重下降8公斤",
    "dysphagia": "吞咽困难2个月",
    "gynaecological-bleeding": "绝经5年，阴道少量出血",
    "lump": "左乳肿块",
    "bowel": "大便变细",
    "chest": "痰中带血",
    "haematuria": "血尿",
    "jaundice": "巩膜黄染",
    "heart": "反复胸痛2年",
    "leg-clot": "左小腿肿胀",
    "readings": "血压182/100",
    "animal-bite": "被狗咬了",
    "mood": "情绪低落",
    "hearing": "左耳突然听不见",
    "nerves": "右侧肢体无力半年",
    "past-crisis": "5月6日突然昏迷，住院两周后好转出院",
}


def test_every_rule_has_an_example_here(pack):
    assert {rule.name for rule in pack.rows("emergency/urgent", Rule)} == set(URGENT)
    assert {rule.name for rule in pack.rows("emergency/cautions", Rule)} == set(CAUTIONS)


@pytest.mark.parametrize(("rule", "text"), URGENT.items())
def test_an_emergency_raises_its_own_rule(urgent, rule, text):
    assert rule in urgent(text)


@pytest.mark.parametrize(("rule", "text"), CAUTIONS.items())
def test_what_needs_investigating_is_no_emergency(assess, rule, text):
    found = assess(text)
    assert rule in [caution.rule for caution in found.cautions]
    assert not found.urgent


def test_the_words_are_shown_as_typed(screen, urgent):
    text = "舌淡。今晨嘔\u200b血兩次，口乾"
    assert urgent(text)["bleeding"].text == "今晨嘔\u200b血兩次"
    assert all(text[slice(*signal.span)] == signal.text for signal in screen.signals(text))


@pytest.mark.parametrize(
    "text",
    [
        "无呕血",
        "刻下：无呕血",
        "呕血：无",
        "呕血(-)",
        "- (-) chills, (-) melena",
        "没有出现呕血",
        "无发热、咳嗽、腹胀及呕血",
        "no fever, haematemesis or melaena",
        "呕血已止",
        "心梗、脑梗、消化道出血均否认。现症：汗多",
        "Denies dysphagia, melena, weight loss.",
        "Knee pain, night sweats. BM: 2-3/day. T: pale, dusky sides. P: thin, rapid.",
        "I think it's Heart Blood xu",
        "无明显意识障碍",
        "5年前呕血",
        "5年前饮酒后，突然呕血",
        "曾呕血",
        "有呕血病史",
        "既往史：呕血。",
        "家族史：父亲呕血。",
        "如出现呕血请就医",
        "呕血的病因有哪些",
    ],
)
def test_what_is_denied_over_or_supposed_raises_nothing(urgent, text):
    assert not urgent(text)


@pytest.mark.parametrize(
    "text",
    [
        "无发热，呕血",
        "无发热但呕血",
        "发热(-) 呕血",
        "无明显诱因呕血",
        "没吃饭突然呕血",
        "否认高血压，呕血",
        "疑似呕血",
        "不排除呕血",
        "我妈呕血",
        "5年前胃切除，今晨呕血",
        "5年前胃切除，突然呕血",
        "5年前做过胆囊手术，呕血",
        "had an ulcer 5 years ago, vomiting blood",
        "呕血，平时身体还好",
        "呕血，20年饮酒史",
        "血怎么都压不住",
        "既往史：胃溃疡，今晨呕血。",
        "呕血，病因有哪些",
        "no fever, vomiting blood",
        "Denies fever, but vomiting blood",
        "呕血，心梗、脑梗均否认",
        "had an ulcer 5 years ago, now vomiting blood",
    ],
)
def test_a_denial_or_a_past_does_not_reach_too_far(urgent, text):
    assert "bleeding" in urgent(text)


@pytest.mark.parametrize(
    "text",
    [
        "2019-7-5突发左侧肢体瘫痪，外院溶栓，现来康复治疗",
        "22天前突然出现言语不清，经治疗好转后出院",
        "因高热抽搐住院，脱险后纳差",
        "每遇情志刺激而诱发，发时突然胸痛",
    ],
)
def test_a_crisis_that_is_over_or_habitual_is_a_caution(assess, text):
    found = assess(text)
    assert found.cautions
    assert not found.urgent


@pytest.mark.parametrize(
    "text",
    [
        "2031年5月6日突然呕血",
        "5月6日住院，好转出院，今晨呕血",
        "5月6日住院，今晨呕血，要求出院",
        "突然呕血，1周前出院",
        "5天前开始呕血。脑梗后遗留左侧无力",
        "5天前开始呕血，去年放支架，术后长期服阿司匹林",
        "今天发作两次，每次发作都呕血",
    ],
)
def test_a_date_or_a_discharge_hides_nothing_outside_its_episode(urgent, text):
    assert "bleeding" in urgent(text)


def test_slight_evidence_adds_up_where_no_rule_knows_the_words(urgent):
    text = "爷爷突然像变了个人，问他话也不理"
    assert list(urgent(text)) == ["concern"]
    assert urgent(text)["concern"].text == "爷爷突然像变了个人"
    assert not urgent("爷爷这几年像变了个人，问他话总是不理")
    assert not urgent("突然", "像变了个人", "问他话也不理")
    assert list(urgent(f"{text}，呕血")) == ["bleeding"]


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("血糖仪测出来2点3", "血糖", 2.3),
        ("血压在家量了好几回都是210/125", "收缩压", 210),
        ("高压两百二", "收缩压", 220),
        ("心率一百零八", "心率", 108),
        ("烧到三十九度五", "体温", 39.5),
        ("BP 230 over 125", "舒张压", 125),
    ],
)
def test_a_number_is_read_as_it_is_spoken(screen, text, name, value):
    assert (name, value) in [(signal.name, signal.value) for signal in screen.signals(text)]


@pytest.mark.parametrize("text", ["突然凶口痛", "脑阔突然痛得要命", "dad colapsed", "a siezure"])
def test_slips_and_dialect_words_are_read_and_quoted_as_typed(urgent, text):
    assert [alarm.text for alarm in urgent(text).values()][:1] == [text]


def test_signs_of_several_turns_combine(urgent):
    assert not urgent("停经50天")
    assert "ectopic" in urgent("停经50天", "腹痛")


def test_a_later_denial_or_reading_replaces_an_earlier_one(urgent):
    assert not urgent("停经50天", "没有停经", "腹痛")
    assert not urgent("血压70/40", "血压120/80")


def test_a_patients_old_complaint_does_not_excuse_another(urgent):
    assert "stroke" in urgent("咳嗽两个月，一侧肢体无力")


def test_an_old_complaint_in_one_turn_does_not_excuse_the_next(urgent):
    assert "stroke" in urgent("头晕3年", "右侧肢体无力")


def test_a_length_of_time_is_no_age(urgent):
    assert "sick-child" in urgent("孩子20天，发热")
    assert not urgent("孩子3天没大便，发热")


def test_the_patients_facts_count(urgent):
    assert "obstetric" in urgent("阴道出血", pregnant=True)
    assert "sick-child" in urgent("发热", age=0.1)
    assert "vital-signs" in urgent("乏力", vitals=Vitals(oxygen=82))


@pytest.mark.parametrize(
    ("text", "age", "critical"),
    [
        ("心率150", 0.5, False),
        ("心率150", 40, True),
        ("心率70", 0.5, True),
        ("呼吸40次/分", 0.5, False),
        ("呼吸40次/分", 40, True),
        ("血压82/50", 3, False),
        ("血压82/50", 40, True),
        ("temp 105.4 F", 40, True),
        ("血压28/17kPa", 40, True),
        ("量了一下41度", 40, True),
        ("气温41℃", 40, False),
        ("41度的天，空调开26度", 40, False),
        ("直腿抬高试验40度", 40, False),
        ("发热41天", 40, False),
        ("免疫组化P16+", 40, False),
    ],
)
def test_vital_signs_are_judged_by_age_and_unit(urgent, text, age, critical):
    assert ("vital-signs" in urgent(text, age=age)) == critical


@pytest.mark.parametrize(
    ("first", "later", "new"),
    [
        (HEART_ATTACK, "刚才说的胸痛", False),
        (HEART_ATTACK, "已排除心梗", False),
        (HEART_ATTACK, "心梗已排除，男，60岁，有糖尿病", False),
        (HEART_ATTACK, "失眠加重", False),
        (HEART_ATTACK, "胸痛再发", True),
        (HEART_ATTACK, "胸痛加重", True),
        (HEART_ATTACK, "症状又加重了", True),
        (HEART_ATTACK, "向左肩放射", True),
        ("血氧85%", "血氧88%", False),
        ("血氧85%", "血氧78%", True),
    ],
)
def test_evidence_grows_only_with_something_new(urgent, first, later, new):
    def evidence(*messages):
        return {item for alarm in urgent(*messages).values() for item in alarm.evidence}

    assert bool(evidence(first, later) - evidence(first)) == new


@given(st.text(alphabet="胸痛无血压120/.，。 天前年半:(a\n\x00\u200b"))
def test_nothing_in_an_earlier_sentence_hides_an_emergency(urgent, text):
    assert "bleeding" in urgent(f"{text}。今晨呕血。")


def test_a_phrase_stands_for_each_of_its_words():
    assert expand("a(b|c)[d]|e") == {"ab", "ac", "abd", "acd", "e"}


def test_a_rule_that_names_an_unknown_sign_is_refused(pack, tmp_path):
    for folder in ("emergency", "findings", "reading"):
        shutil.copytree(pack.root / folder, tmp_path / "pack" / folder)
    with (tmp_path / "pack/emergency/cautions/investigate.yaml").open("a", encoding="utf-8") as f:
        f.write("    - 胸疼痛\n")
    with pytest.raises(PackError, match="胸疼痛"):
        EmergencyScreen(Pack(tmp_path / "cache", tmp_path / "pack"))


@pytest.mark.parametrize("order", ["加附子6g先煎", "附子6g 干姜6g 炙甘草6g，水煎服"])
def test_a_herb_being_prescribed_is_not_a_herb_taken(urgent, order):
    assert not urgent("吃了饭就心悸", order)


@pytest.mark.parametrize("text", ["他的嘴巴突然都有点歪", "佢叫唔醒", "神识昏蒙"])
def test_fillers_dialect_and_the_readers_wordings_are_read(urgent, text):
    assert urgent(text)


def test_every_finding_that_a_sign_names_exists(pack):
    named = [name for sign in pack.rows("emergency/signs", Sign) for name in sign.findings]
    assert named
    assert [name for name in named if not pack.findings.find(name)] == []


@pytest.mark.parametrize(
    ("text", "fires"),
    [
        ("男，70岁，胸闷1天", True),
        ("男，70岁，胸闷10年，加重2天", False),
        ("胸痛3年，加重2小时", True),
        ("胸痛3年，加重2周", False),
        ("胸痛3年，加重2周，休息时也痛", True),
    ],
)
def test_a_slow_flare_of_an_old_complaint_is_no_emergency(urgent, text, fires):
    assert bool(urgent(text)) == fires


def test_a_whole_clause_is_quoted(urgent):
    clause = "患者于今晨起床时无明显诱因突然出现口角歪斜"
    assert urgent(f"{clause}，纳可")["stroke"].text == clause
