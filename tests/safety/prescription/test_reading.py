import pytest


def read(checker, text):
    return [(herb.name, herb.grams) for herb in checker.check(text).herbs]


@pytest.mark.parametrize(
    ("amount", "grams"),
    [
        ("15g", 15), ("15 克", 15), ("１．５Ｇ", 1.5), ("150mg", 0.15), ("15", 15), ("10-15g", 15),
        ("10g～15g", 15), ("十五克", 15), ("二十四克", 24), ("一百二克", 120), ("一百零五克", 105),
        ("零点三克", 0.3), ("三钱", 9), ("两钱", 6), ("二两", 60), ("半两", 15), ("两半", 45),
        ("钱半", 4.5), ("一钱半", 4.5), ("一两二钱", 36), ("一钱五分", 4.5), ("三四钱", 12),
        ("二至三钱", 9), ("八分", 2.4), ("半斤", 250), ("1/2两", 15), ("三两(9g)", 9), ("三钱(3g)", 9),
        ("0g", None), ("适量", None),
    ],
)  # fmt: skip
def test_reads_an_amount(checker, amount, grams):
    assert read(checker, f"黄芪{amount}") == [("黄芪", grams)]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("白附片", "附子"), ("白附子", "白附子"), ("香附子", "香附"), ("生附片", "生附子"),
        ("川乌", "制川乌"), ("生川乌", "川乌"), ("半夏(生)", "生半夏"), ("蜜炙甘草", "炙甘草"),
        ("甘草(炙)", "炙甘草"), ("煅石膏", "煅石膏"), ("生怀地黄", "生地黄"), ("鲜生地", "鲜地黄"),
        ("酒川牛膝", "川牛膝"), ("紫丹参", "丹参"), ("Hou Po", "厚朴"), ("Zhi Gan Cao", "炙甘草"),
        ("紫丁香", None), ("水田七", None), ("野甘草", None), ("淮木通", None), ("贝母", None),
    ],
)  # fmt: skip
def test_reads_whole_names_only(checker, written, name):
    assert read(checker, f"{written} 3g") == [(name, 3)]


def test_pinyin_that_fits_two_herbs_is_asked_about(checker):
    review = checker.check("Lu Dou Yi 6g")
    assert review.herbs[0].name is None
    assert "绿豆衣 or Lü Dou Yi 稆豆衣" in review.issues[0].message_en


def test_each_reaches_back_to_the_last_dose(checker):
    assert read(checker, "细辛3g 桂枝、赤白芍各10g") == [
        ("细辛", 3),
        ("桂枝", 10),
        ("赤芍", 10),
        ("白芍", 10),
    ]


def test_shows_each_line_as_typed_with_its_conversion(checker):
    first, second = checker.check("製附片（先煎）三錢、乾薑6g").herbs
    assert (first.text, first.note, first.grams) == ("製附片（先煎）三錢", "先煎", 9)
    assert first.conversion.startswith("三錢 = 9g")
    assert (second.text, second.conversion) == ("乾薑6g", None)


@pytest.mark.parametrize(
    ("directions", "daily"),
    [
        ("×7剂", 20),
        ("日2剂", 40),
        ("两日1剂", 10),
        ("1剂服2天", 10),
        ("7天14剂", 40),
        ("煎水外洗", None),
    ],
)
def test_works_out_the_days_intake(checker, directions, daily):
    assert checker.check(f"黄芪20g 当归6g，{directions}").herbs[0].daily_grams == daily


def test_a_batch_is_divided_by_what_is_taken(checker):
    review = checker.check("黄芪300g 当归100g，共研细末，每次6g，每日2次")
    assert [herb.daily_grams for herb in review.herbs] == [9, 3]


def test_a_return_visit_repeats_the_last_prescription(checker):
    herbs = read(checker, "初诊：黄芪20g 当归6g。二诊：上方去当归，加白术9g")
    assert herbs == [("黄芪", 20), ("当归", 6), ("黄芪", 20), ("白术", 9)]


@pytest.mark.parametrize("saved", ["\ufeff{}", "{}\r\n\r\n", '"{}"', "  {}\u3000", "\u200b{}"])
def test_text_as_people_save_it_reads_the_same(checker, saved):
    assert checker.check(saved.format("黄芪20g 当归6g")) == checker.check("黄芪20g 当归6g")
