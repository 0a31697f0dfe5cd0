from collections import Counter

import pytest

from knowledge.normalise import fold


@pytest.mark.parametrize(
    ("wording", "name"),
    [
        ("云苓", "茯苓"),
        ("坤草", "益母草"),
        ("杭芍", "白芍"),
        ("二花", "金银花"),
        ("黑顺片", "附子"),
        ("淡附片", "附子"),
        ("白附片", "附子"),
        ("盐附子", "生附子"),
        ("禹白附", "白附子"),
        ("北五加皮", "香加皮"),
        ("广豆根", "山豆根"),
        ("花粉", "天花粉"),
        ("南杏", "甜杏仁"),
        ("北杏", "苦杏仁"),
        ("藏红花", "西红花"),
        ("潼蒺藜", "沙苑子"),
        ("菊三七", "土三七"),
        ("苦丁香", "瓜蒂"),
        ("䗪虫", "土鳖虫"),
        ("黃耆", "黄芪"),
        ("乾薑", "干姜"),
    ],
)
def test_an_everyday_name_finds_its_herb(pack, wording, name):
    assert pack.herbs.find(wording).name == name


@pytest.mark.parametrize(
    "name",
    ["雷公藤", "关木通", "广防己", "青木香", "关白附", "雪上一枝蒿", "水半夏", "生半夏", "青风藤"],
)
def test_a_look_alike_is_a_herb_of_its_own(pack, name):
    assert pack.herbs.find(name).name == name


@pytest.mark.parametrize("name", ["贝母", "芍药", "沙参", "大戟", "乌头", "茱萸", "豆根", "天龙"])
def test_an_ambiguous_name_is_nobodys_synonym(pack, name):
    assert pack.herbs.find(name) is None


def test_no_wording_belongs_to_two_herbs(pack):
    wordings = Counter(
        fold(word) for herb in pack.herbs.values() for word in (herb.name, *herb.synonyms)
    )
    assert [word for word, count in wordings.items() if count > 1] == []


@pytest.mark.parametrize("name", ["生川乌", "生草乌", "生附子", "生半夏", "生南星", "巴豆", "砒霜"])
def test_a_raw_poison_has_no_oral_dose(pack, name):
    herb = pack.herbs.find(name)
    assert (herb.route, herb.dose) == ("external", None)
    assert herb.toxicity


@pytest.mark.parametrize(
    ("name", "dose"),
    [
        ("生地黄", (10, 15)),
        ("鲜地黄", (12, 30)),
        ("何首乌", (3, 6)),
        ("制何首乌", (6, 12)),
        ("制川乌", (1.5, 3)),
        ("附子", (3, 15)),
        ("细辛", (1, 3)),
        ("吴茱萸", (2, 5)),
        ("山茱萸", (6, 12)),
        ("水牛角", (15, 30)),
        ("桃仁", (5, 10)),
        ("板蓝根", (9, 15)),
        ("使君子仁", (6, 9)),
    ],
)
def test_a_dose_that_tables_get_wrong_is_the_pharmacopoeias(pack, name, dose):
    assert pack.herbs[name].dose == dose


@pytest.mark.parametrize(
    ("name", "toxicity", "pregnancy"),
    [
        ("半夏", "toxic", None),
        ("法半夏", None, None),
        ("川乌", "severe", "banned"),
        ("制川乌", "toxic", "caution"),
        ("红花", None, "caution"),
        ("小叶莲", "slight", None),
        ("翼首草", "slight", None),
        ("天山雪莲", None, "banned"),
    ],
)
def test_grade_and_pregnancy_rule_follow_the_form(pack, name, toxicity, pregnancy):
    herb = pack.herbs[name]
    assert (herb.toxicity, herb.pregnancy) == (toxicity, pregnancy)


def test_a_herb_has_a_dose_exactly_when_it_is_taken_by_mouth(pack):
    for herb in pack.herbs.values():
        assert (herb.dose is not None) == (herb.route in ("decoction", "pill")), herb.name


def test_every_range_runs_upwards(pack):
    for herb in pack.herbs.values():
        ranges = [herb.dose, herb.powder_dose, herb.powder_intake, *herb.other_doses.values()]
        assert all(0 < low <= high for low, high in filter(None, ranges)), herb.name


def test_powder_is_never_allowed_above_the_decoction(pack):
    for herb in pack.herbs.values():
        assert not herb.powder_dose or herb.powder_dose[1] <= herb.dose[1], herb.name


def test_a_processed_form_names_a_herb(pack):
    assert {herb.form_of for herb in pack.herbs.values() if herb.form_of} <= set(pack.herbs)


def test_every_herb_is_described(pack):
    for herb in pack.herbs.values():
        assert all((herb.chapter, herb.flavours, herb.actions, herb.indications)), herb.name
        assert herb.en.isascii(), herb.name


def test_only_a_herb_with_a_monograph_cites_the_pharmacopoeia(pack):
    for herb in pack.herbs.values():
        assert ("chp2020" in herb.source) == herb.monograph, herb.name
        assert set(herb.source) <= set(pack.sources), herb.name
