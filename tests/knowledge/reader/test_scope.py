import pytest


@pytest.mark.parametrize(
    ("text", "denied", "present"),
    [
        ("无发热、恶寒", "发热 恶寒", ""),
        ("无高热，头痛明显", "高热", "头痛"),
        ("无高热、头痛明显", "高热", "头痛"),
        ("无发热 咳嗽", "发热", "咳嗽"),
        ("无发热但咳嗽", "发热", "咳嗽"),
        ("无恶心，呕吐，腹泻等不适", "恶心 呕吐 腹泻", ""),
        ("不寐，无汗，纳不香", "", "失眠 无汗 食少"),
        ("无尿频、尿急", "尿频 尿急", ""),
        ("无汗多尿", "", "无汗 多尿"),
        ("咳嗽，头痛、头晕均无", "头痛 头晕", "咳嗽"),
        ("doesn't feel thirsty", "口渴", ""),
        ("无发热、\n恶寒\n咳嗽", "发热 恶寒", "咳嗽"),
        ("不咳嗽头痛", "咳嗽", "头痛"),
        ("无明显诱因出现头痛", "", "头痛"),
        ("所愿未遂而心烦", "", "情志不遂 心烦"),
        ("头痛未见好转", "", "头痛"),
        ("双下肢无明显浮肿", "下肢水肿", ""),
        ("苔黄不腻", "苔腻", "苔黄"),
        ("无咳嗽脉浮", "咳嗽", "脉浮"),
        ("否认外伤史，头痛，二便调", "外伤", "头痛 二便正常"),
        ("反跳痛(-)，恶心：无", "反跳痛 恶心", ""),
        ("insomnia, no fever, pale tongue", "发热", "失眠 舌淡"),
        ("no fever, cough or nausea", "发热 咳嗽 恶心", ""),
        ("denies fever, cough. Headache.", "发热 咳嗽", "头痛"),
        ("not constipated or bloated", "便秘 腹胀", ""),
        ("no fever but has a headache", "发热", "头痛"),
    ],
)
def test_a_denial_has_a_scope(terms, text, denied, present):
    assert (terms(text, "denied"), terms(text)) == (set(denied.split()), set(present.split()))


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("好像有发热，咳嗽", "uncertain"),
        ("是否发热不详，咳嗽", "uncertain"),
        ("曾有发热，现咳嗽", "past"),
        ("发热消失，咳嗽未止", "past"),
        ("发热三天，咳嗽。今已无发热", "past"),
        ("丈夫发热，本人咳嗽", "other_person"),
        ("fever has resolved, still cough", "past"),
    ],
)
def test_a_doubtful_past_or_relatives_complaint_is_not_present(terms, text, status):
    assert (terms(text, status), terms(text)) == ({"发热"}, {"咳嗽"})


@pytest.mark.parametrize("text", ["母亲代诉咳嗽", "与丈夫同住后咳嗽", "母亲发现患儿咳嗽"])
def test_naming_a_relative_does_not_make_it_theirs(terms, text):
    assert terms(text) == {"咳嗽"}


@pytest.mark.parametrize("text", ["既往有胃痛，近日又犯了", "以前有胃痛，最近又发作了，早先有头痛"])
def test_an_old_complaint_that_has_come_back_is_present(terms, text):
    assert terms(text) == {"胃痛"}
