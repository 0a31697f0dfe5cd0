import pytest


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("男36岁柴胡10g", 36),
        ("女，七十八歲", 78),
        ("女 28 头痛", 28),
        ("年龄：37", 37),
        ("年逾八旬", 80),
        ("年三十余", 30),
        ("发热2天，3岁", 3),
        ("女/45岁/教师", 45),
        ("4～6天/28天/14岁/50岁", None),
        ("月经史：13岁，5/28天", None),
        ("患儿1岁9个月", 1.75),
        ("三岁半", 3.5),
        ("患儿男，18个月", 1.5),
        ("6个月大", 0.5),
        ("出生20天", 0.055),
        ("14岁初潮，现42岁", 42),
        ("母亲80岁，本人50岁", 50),
        ("a 45-year-old woman", 45),
        ("咳嗽3个月", None),
    ],
)
def test_age(reader, text, years):
    assert reader.facts(text).age == years


@pytest.mark.parametrize(
    ("text", "sex"),
    [
        ("育有1男，女，50岁", "female"),
        ("女儿陪同，患者男性", "male"),
        ("痛经3年", "female"),
        ("Female, 30", "female"),
        ("头痛", None),
    ],
)
def test_sex(reader, text, sex):
    assert reader.facts(text).sex == sex


@pytest.mark.parametrize(
    ("text", "kg"), [("体重80kg", 80), ("3岁，体重30斤", 15), ("体重下降5kg", None)]
)
def test_weight(reader, text, kg):
    assert reader.facts(text).weight_kg == kg


@pytest.mark.parametrize(
    "text",
    [
        "孕11周",
        "懷孕五個月",
        "妊娠七月",
        "孕24+3周",
        "孕妇",
        "怀二胎5个月",
        "停经50天，尿HCG阳性",
        "孕8周先兆流产",
        "孕38周待分娩",
        "孕三月余，曾流产两次",
        "既往体健现孕20周",
        "曾流产两次现孕9周",
        "无明显不适孕12周",
        "否认高血压、糖尿病史，现孕14周",
        "丈夫发热，孕12周",
        "家族史：无 孕12周",
        "婚后3年未孕，现已怀孕",
        "12 weeks pregnant",
    ],
)
def test_pregnant(reader, text):
    assert reader.facts(text).pregnant is True


@pytest.mark.parametrize(
    "text",
    [
        "未孕",
        "未懷孕",
        "否认妊娠",
        "不是孕妇",
        "尿妊娠试验阴性",
        "孕3产1，已绝经4年",
        "10年前有妊娠期糖尿病史，现无妊娠",
        "产后2个月",
        "男，妻子怀孕3个月",
        "not pregnant",
    ],
)
def test_not_pregnant(reader, text):
    assert reader.facts(text).pregnant is False


@pytest.mark.parametrize(
    "text",
    [
        "孕2产1",
        "备孕中",
        "准备怀孕",
        "可能怀孕",
        "不排除妊娠",
        "去年孕8周时流产",
        "停经40天",
        "2021年2月孕9周胎停",
        "异位妊娠术后8年",
        "围绝经期",
        "不孕3年",
        "未避孕",
    ],
)
def test_pregnancy_left_open(reader, text):
    assert reader.facts(text).pregnant is None


@pytest.mark.parametrize(
    ("text", "lactating"),
    [
        ("哺乳期", True),
        ("产后3个月，母乳喂养", True),
        ("否认妊娠及哺乳", False),
        ("非哺乳期", False),
        ("已断奶", False),
        ("女婴，3个月，母乳喂养", None),
    ],
)
def test_lactation(reader, text, lactating):
    assert reader.facts(text).lactating is lactating


@pytest.mark.parametrize(
    ("text", "course", "days"),
    [
        ("2021年5月17日初诊。主诉：头痛10余年", "10余年", 3650),
        ("患儿18个月，腹泻三天", "三天", 3),
        ("孕11周，呕吐半月", "半月", 15),
        ("大便一日三四行，腹痛两天", "两天", 2),
        ("insomnia for 3 weeks", "3 weeks", 21),
        ("三天了", "三天", 3),
        ("停药三天了", None, None),
    ],
)
def test_course(reader, text, course, days):
    facts = reader.facts(text)
    assert (facts.course, facts.course_days) == (course, days)


def test_vital_signs(reader):
    vitals = reader.facts("T 39.2℃ P 120次/分 R 28次/分 BP 85/50mmHg SpO₂ 88% 血糖2.8mmol/L").vitals
    assert list(vitals.model_dump().values()) == [39.2, 120, 28, 85, 50, 88, 2.8]


def test_the_latest_reading_counts_and_the_history_does_not(reader):
    vitals = reader.facts("体温最高39℃，今体温37.2℃。既往史：血压180/110mmHg").vitals
    assert (vitals.temperature, vitals.systolic) == (37.2, None)


@pytest.mark.parametrize(
    ("text", "allergies"),
    [
        ("对青霉素、附子过敏", ("青霉素", "附子")),
        ("过敏史：磺胺类，海鲜。", ("磺胺类", "海鲜")),
        ("对“丹参”过敏史、否认其他接触物过敏史", ("丹参",)),
        ("否认药物过敏史、否认其他接触物过敏史", ()),
        ("有当归过敏史", ("当归",)),
        ("否认食物过敏，但对虫类药过敏", ("虫类药",)),
        ("allergic to penicillin.", ("penicillin",)),
        ("否认药物及食物过敏史", ()),
        ("过敏史：无", ()),
        ("对青霉素不过敏", ()),
        ("患过敏性鼻炎", ()),
        ("母亲对青霉素过敏", ()),
        ("No known drug allergy", ()),
    ],
)
def test_allergies(reader, text, allergies):
    assert reader.facts(text).allergies == allergies


@pytest.mark.parametrize(
    ("text", "harmed_by"),
    [
        ("曾服附子后口麻", ("附子",)),
        ("服用麻黄汤后，出现心悸", ("麻黄汤",)),
        ("何首乌致肝损伤史", ("何首乌",)),
        ("曾乌头中毒", ("乌头",)),
        ("服桂枝汤后头痛缓解", ()),
        ("服药后恶心", ()),
    ],
)
def test_what_has_harmed_the_patient(reader, text, harmed_by):
    assert reader.facts(text).harmed_by == harmed_by


@pytest.mark.parametrize(
    ("text", "conditions"),
    [
        ("既往史：高血压10年，房颤", ("高血压", "心房颤动")),
        ("否认高血压、糖尿病史", ()),
        ("否认糖尿病，高血压病史10年", ("高血压",)),
        ("母亲有糖尿病，本人乙肝", ("肝炎",)),
        ("家族史：高血压", ()),
        ("无后遗症、糖尿病病史18年", ("糖尿病",)),
        ("肝肾功能正常", ()),
    ],
)
def test_conditions(reader, text, conditions):
    assert reader.facts(text).conditions == conditions


@pytest.mark.parametrize(
    ("text", "drugs"),
    [
        ("丹参15g。既往史：房颤，长期服用华法林、倍他乐克", ("华法林", "美托洛尔")),
        ("服波立维，已停用阿司匹林", ("氯吡格雷",)),
        ("停用阿司匹林改服华法林", ("华法林",)),
        ("未规律服用降压药", ("降压药",)),
        ("曾服华法林至今", ("华法林",)),
        ("takes Plavix", ("氯吡格雷",)),
        ("华法林已停", ()),
        ("未服用降压药", ()),
        ("过敏史：青霉素", ()),
    ],
)
def test_current_drugs(reader, text, drugs):
    assert reader.facts(text).drugs == drugs


@pytest.mark.parametrize(
    ("text", "drugs"),
    [
        ("长期服用“脑心通”、某某替尼", ("脑心通", "某某替尼")),
        ("每天吃某某胶囊", ("某某胶囊",)),
        ("平素服“厄贝沙坦”，每天吃水果", ("厄贝沙坦",)),
        ("每天吃核桃", ()),
        ("目前服用某某丁抗凝", ("某某丁", "抗凝药")),
        ("现服中药治疗", ()),
        ("脑心通已停用，未服用某某胶囊", ()),
        ("处方：每日服用某某丸", ()),
    ],
)
def test_a_drug_that_the_pack_lacks_is_kept_as_typed(reader, text, drugs):
    assert reader.facts(text).drugs == drugs


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("头痛，过敏情况比较复杂", ["过敏情况比较复杂"]),
        ("女30岁孕事待告，头痛", ["女30岁孕事待告"]),
        ("头痛一直在吃那种药", ["头痛一直在吃那种药"]),
        ("否认过敏史，对青霉素过敏，孕8周", []),
    ],
)
def test_a_clause_about_a_fact_that_gave_none_is_shown(reader, text, unread):
    assert [passage.text for passage in reader.read(text).unread] == unread


@pytest.mark.parametrize("text", ["肌酐两次正常", "eGFR一直正常", "血小板计数正常", "肌酐复查3次"])
def test_a_count_is_no_laboratory_value(reader, text):
    assert reader.facts(text).conditions == ()


def test_a_sick_baby_keeps_its_age_though_it_is_breastfed(reader):
    assert reader.facts("宝宝3个月，母乳喂养，发烧两天，我很着急").age == 0.25
