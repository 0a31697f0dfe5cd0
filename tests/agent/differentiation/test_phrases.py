import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.differentiation.phrases import build_phrase_reader
from knowledge.schema.element import Element, Wording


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
        ("不知所云", ""),
    ],
)
def test_a_phrase_comes_apart(elements, phrase, expected):
    assert set(elements(phrase)) == set(expected.split())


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
