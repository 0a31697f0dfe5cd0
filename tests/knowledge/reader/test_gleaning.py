"""Wordings that no table lists."""

import pytest


@pytest.mark.parametrize(
    ("text", "present"),
    [
        ("知饥不纳", "饥不欲食"),
        ("首重如裹", "头重"),
        ("过度思虑", "思虑过度"),
        ("关节活动稍受限", "屈伸不利"),
        ("口唇偏向右歪", "口眼歪斜"),
        ("纳食欠昌，精神不爽，步履难捷", "食少 神疲 步履艰难"),
        ("难以吞咽", "吞咽困难"),
        ("胃部有振荡感", "胃脘不适"),
        ("胃痛，连及两胁、少腹", "胃痛 胁痛 少腹痛"),
        ("胸痛，放射至左臂", "胸痛 痛引肩背"),
        ("面浮，下肢尤甚", "面浮 下肢水肿"),
    ],
)
def test_a_wording_is_read_by_its_ideas_and_its_frame(terms, text, present):
    assert terms(text) == set(present.split())


@pytest.mark.parametrize(
    "text",
    [
        "体重",
        "原因不明",
        "夜寐",
        "针刺",
        "墨菲征阴性",
        "子宫并无下垂",
        "连及两胁",
        "腹部无明确压痛",
    ],
)
def test_a_likeness_of_characters_is_not_enough(terms, text):
    assert terms(text) == set()


def test_the_order_of_opposites_is_kept(terms):
    assert terms("昼轻而夜甚") == {"夜间加重"}
    assert terms("冬重而夏轻") == {"遇寒加重"}
    assert terms("夏重而冬轻") == {"遇热加重"}


def test_a_denial_reaches_what_was_gleaned(terms):
    assert terms("无过度思虑，胸痛不向左臂放射", "denied") == {"思虑过度", "痛引肩背"}


@pytest.mark.parametrize(
    ("text", "present"),
    [("我最近总觉得累", {"乏力"}), ("有点晕", {"头晕"}), ("累及", set()), ("家境困", set())],
)
def test_one_character_is_a_complaint_only_by_itself(terms, text, present):
    assert terms(text) == present
