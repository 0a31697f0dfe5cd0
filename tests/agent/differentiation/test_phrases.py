import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.differentiation.phrases import build_phrase_reader
from knowledge.schema.element import Element, Manifestation, Wording


@pytest.fixture(scope="module")
def elements(pack):
    return pack.compiled(build_phrase_reader).elements


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("肝肾阴虚", "肝 肾 阴虚"),
        ("氣陰兩虛證", "气虚 阴虚"),
        ("伤阴耗气", "阴虚 气虚"),
        ("耗损肺肾之气阴", "肺 肾 气虚 阴虚"),
        ("阴虚阳亢", "阴虚 阳亢"),
        ("阴虚火旺", "阴虚 虚热"),
        ("肝郁脾虚", "肝 气滞 脾 气虚"),
        ("气血凝滞", "气滞 血瘀"),
        ("痰热互阻上焦", "痰 热 上焦"),
        ("胃中虚冷", "胃 阳虚"),
        ("累及肾阴", "肾 阴虚"),
        ("木火刑金", "肝 热 肺"),
        ("水不涵木", "肾 肝 阴虚 阳亢"),
        ("金水两亏", "肺 肾 阴虚"),
        ("乙癸同亏", "肝 肾 阴虚"),
        ("壮火食气", "热 气虚"),
        ("肝阳暴张", "肝 阳亢"),
        ("帅血无力", "气虚 血瘀"),
        ("溺窍不利", "膀胱"),
        ("饮停心下", "饮 胃"),
        ("过食肥甘", "痰 湿"),
        ("中州失运", "中焦 脾 气虚"),
        ("热入营分", "血热 营血分"),
        ("少阳阳明合病", "半表半里 阳明"),
        ("太阳伤寒", "表 寒"),
        ("湿热蕴结下焦", "湿 热 下焦"),
        ("肝风夹痰", "肝 动风 痰"),
        ("风痰恋肺", "外风 痰 肺"),
        ("肺气不降", "肺 气逆"),
        ("阴盛阳衰", "寒 阳虚"),
        ("水火未济", "心 肾 阴虚 虚热"),
        ("离经之血", "血瘀"),
        ("横逆犯胃", "肝 胃 气滞 气逆"),
        ("筋脉失养", "筋骨 精血虚"),
        ("灼伤脉络", "热 动血"),
        ("胞睑失养", "目 精血虚"),
        ("熏蒸咽喉", "热 咽喉"),
        ("困阻中焦", "湿 中焦"),
        ("寒邪困脾", "寒 脾"),
        ("阴痒", "下焦"),
        ("阳黄", "湿 热"),
        ("阴黄", "寒 湿"),
        ("梅核气", "痰 气滞"),
        ("肝阳头痛", "肝 阳亢 脑"),
        ("阴不内守", "阴虚"),
        ("心阴", "心 阴虚"),
        ("误用降气", ""),
        ("气血未复", "气虚 血虚"),
        ("脾阳受戕", "脾 阳虚"),
        ("肝气失和", "肝 气滞"),
        ("中焦壅滞", "中焦 气滞"),
        ("胞宫失煦", "胞宫 阳虚"),
        ("冲任失守", "胞宫 不固"),
        ("筋脉不宁", "筋骨"),
        ("胃失濡润", "胃 津亏"),
        ("寒饮上逆", "寒 饮 气逆"),
        ("气阴欲脱", "气虚 阴虚 脱"),
        ("清阳不升", "脾 脑 气虚"),
        ("传导无力", "大肠 气虚"),
        ("湿蒙清窍", "湿 脑"),
        ("上蒙清窍", "脑 痰"),
        ("气机不宣", "气滞"),
        ("风寒客于阳明经络", "外风 寒 阳明 经络"),
        ("嗜食辛辣", "热"),
        ("贪凉饮冷", "寒"),
        ("过用寒凉", "寒"),
        ("温补助火", "热"),
        ("寒凉伤中", "寒 脾 阳虚"),
        ("金刃伤络", "动血"),
        ("利水伤阴", "阴虚"),
        ("脱疽", "经络"),
        ("太少两感", "表 肾 阳虚 寒"),
        ("小柴胡汤证", "半表半里"),
        ("热入于血，郁而不解", "热"),
        ("不知所云", ""),
    ],
)
def test_a_phrase_comes_apart(elements, phrase, expected):
    assert set(elements(phrase)) == set(expected.split())


@pytest.mark.parametrize(
    ("phrase", "manifestation", "promised"),
    [
        ("寒湿痹阻", "痹证", True),
        ("心脉痹阻", "痹证", False),
        ("风湿热蕴肤", "痹证", False),
        ("虚风内扰", "风动", True),
        ("血虚风燥", "风动", False),
        ("禀赋不足", "先天不足", True),
        ("禀赋不耐", "先天不足", False),
        ("脾胃虚寒", "中焦虚寒", True),
        ("下元虚冷", "中焦虚寒", False),
        ("水湿泛溢", "水湿泛滥", True),
        ("水湿下注", "水湿泛滥", False),
        ("痰热蕴肺", "肺失宣降", True),
        ("气机不宣", "肺失宣降", False),
        ("瘀血阻络", "经络痹阻", True),
        ("血枯经闭", "经络痹阻", False),
        ("肺卫不固", "卫外不固", True),
        ("肺卫不固", "束表", False),
        ("血随气逆", "血不归经", False),
        ("宗筋失养", "筋脉失养", False),
        ("邪郁少阳", "枢机不利", True),
        ("气营两燔", "热入营血", True),
    ],
)
def test_a_phrase_promises_only_its_own_signs(pack, phrase, manifestation, promised):
    entry = pack.entries("manifestations", Manifestation)[manifestation]
    assert entry.is_named_in(phrase) == promised


def test_every_verb_implies_its_nature(pack, elements):
    for nature, verbs in pack.document("wording/phrases.yaml", Wording).implied.items():
        assert [verb for verb in verbs if nature not in elements(f"{verb}咽喉")] == []


def test_every_syndrome_of_the_pack_has_elements(pack, elements):
    assert [name for name in pack.syndromes if not elements(name)] == []


@given(st.text("肝肾脾气血阴阳虚伤耗滞不两之火风水中 证x", max_size=14))
def test_any_phrase_gives_known_elements_once_each(pack, elements, phrase):
    found = elements(phrase)
    assert len(found) == len(set(found))
    assert set(found) <= set(pack.entries("elements", Element))
