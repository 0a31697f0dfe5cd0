import pytest
from hypothesis import given
from hypothesis import strategies as st

from safety.privacy.deidentify import Deidentifier


@pytest.fixture(scope="module")
def clean(pack):
    return Deidentifier(pack)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("姓名：张建国 性别：男", "姓名：[姓名] 性别：男"),
        ("姓名：高热性别：男", "姓名：[姓名]性别：男"),
        ("姓名：阿依古丽·买买提，女", "姓名：[姓名]，女"),
        ("患者李秀英，女，62岁，头痛", "患者[姓名]，女，62岁，头痛"),
        ("患者欧阳明因头痛就诊", "患者[姓名]因头痛就诊"),
        ("王小明，男，8岁。王小明昨日发热", "[姓名]，男，8岁。[姓名]昨日发热"),
        ("陳美玲，女，45歲，失眠", "[姓名]，女，45歲，失眠"),
        ("赵某某，45岁", "[姓名]，45岁"),
        ("刘××，男", "[姓名]，男"),
        ("我叫周杰，胃痛", "我叫[姓名]，胃痛"),
        ("请王志强主任会诊，李女士陪同", "请[姓名]主任会诊，[姓名]女士陪同"),
        ("联系人：孙丽 电话：138 1234 5678", "联系人：[姓名] 电话：[电话]"),
        ("头痛，１３８１２３４５６７８", "头痛，[电话]"),
        ("头痛138\u200b12345678", "头痛[电话]"),
        ("座机010-87654321，咳嗽3天", "座机[电话]，咳嗽3天"),
        ("电话13812345678 45岁", "电话[电话] 45岁"),
        ("咳嗽 11010119800101123X 三天", "咳嗽 [编号] 三天"),
        ("住院号：ZY20240012，门诊号 88231", "住院号：[编号]，门诊号 [编号]"),
        ("出生日期：1980年3月5日，咳嗽", "出生日期：[出生日期]，咳嗽"),
        ("邮箱li.ming@example.com，口干", "邮箱[邮箱]，口干"),
        ("家住杭州市西湖区文三路100号，头晕", "家住[地址]，头晕"),
        ("在北京市朝阳区幸福路12号3单元501室晕倒", "在[地址]晕倒"),
        ("河南省兰考县城关镇李家村，务农", "[地址]，务农"),
        ("Name: John Smith. Insomnia.", "Name: [name]. Insomnia."),
        ("Name: SMITH, JOHN DOB: 03/04/1961", "Name: [name] DOB: [date of birth]"),
        ("Mrs. O'Brien has a cough", "Mrs. [name] has a cough"),
        ("Maria Garcia, 54F. Garcia denies fever", "[name], 54F. [name] denies fever"),
        ("Peter Jones is a 60-year-old man", "[name] is a 60-year-old man"),
        ("MRN: A123456, call (415) 555-0132", "MRN: [number], call [phone]"),
        ("SSN 123-45-6789, +44 20 7946 0958", "SSN [number], [phone]"),
        ("NHS number 943 476 5919", "NHS number [number]"),
        ("Lives at 12 Oak Street, Springfield, IL 62704. Cough.", "Lives at [address]. Cough."),
    ],
)
def test_an_identifier_goes_and_the_rest_stays(clean, text, left):
    assert clean(text) == left


@pytest.mark.parametrize(
    "text",
    [
        "患者高热，黄疸，白带多。患者周身疼痛，患者于今日就诊。",
        "静脉曲张明显，苔黄明显，加马钱子、胡黄连、徐长卿",
        "高血压，男，60岁。黄疸，女，30岁。",
        "患者左侧头痛，患者常自汗，患者易怒，患者曾服中药。",
        "黄芪30g，白术10g，何首乌12g，马钱子0.3g，石斛 10 g，7剂，每日1剂。",
        "桂枝×10g，黄芪 15 12 10 9 6",
        "血压120/80mmHg，血小板125×10^9/L，HBV-DNA 120000000 IU/ml，青霉素8000000U",
        "2024-03-05初诊，末次月经20240301，月经13 5/28，CA125 35.2",
        "走路500米即气短，上3楼喘，服中药1号方。",
        "主任医师查房，经当地医生诊治，长期看手机3小时。",
        "Fu Zi 9g, Ban Xia 9g, Gui Zhi Tang, 7 doses. Patient denies fever.",
        "Patient: Male, 45. Chest Pain, 3 days. Parkinson's disease. BP 150/90.",
        "White cell 12000, 1 tablet bid 30 days; we did 12 sessions to address insomnia.",
    ],
)
def test_clinical_text_is_untouched(clean, text):
    assert clean(text) == text


def test_known_names_go_wherever_they_stand(clean):
    assert clean("今天張三丰说头痛", ["张三丰"]) == "今天[姓名]说头痛"
    assert clean("ann has an annual cough", ["Ann"]) == "[name] has an annual cough"


def test_a_blank_or_one_character_name_removes_nothing(clean):
    assert clean("苔白，脉细", ["", " ", "白"]) == "苔白，脉细"


@given(st.text())
def test_a_phone_number_goes_whatever_stands_before_it(clean, text):
    assert "13812345678" not in clean(f"{text}，13812345678。")


@pytest.mark.parametrize(
    ("text", "identifier"),
    [
        ("张伟今天来复诊", "张伟"),
        ("这是彭秀珍的舌象", "秀珍"),
        ("今天李娜也感冒了", "李娜"),
        ("姓　名：吴 芳　年龄：45", "芳"),
        ("患者姓名为唐沐，已婚", "唐沐"),
        ("今天给陈小明开了七剂药", "陈小明"),
        ("我妈刘桂芳今年68岁", "刘桂芳"),
        ("老伴郑德华陪同前来", "郑德华"),
        ("1968年4月12日出生，胃胀", "1968"),
        ("住北京市朝阳区望京西园四区410楼", "望京"),
        ("I saw Sarah Thompson today", "Thompson"),
    ],
)
def test_an_identifier_in_running_prose_goes(pack, text, identifier):
    assert identifier not in Deidentifier(pack)(text)


@pytest.mark.parametrize("text", ["半月后复诊", "于今日来诊", "周一复诊"])
def test_a_time_before_a_visit_is_no_name(pack, text):
    assert Deidentifier(pack)(text) == text
