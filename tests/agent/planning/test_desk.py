from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.planning.records import Prescription
from agent.planning.signing import plain_text, sign
from knowledge.errors import InputError
from knowledge.reader.records import PatientFacts
from safety.prescription.records import Context, Dose

NOBODY = Context()
NOW = datetime(2025, 3, 1, 9, 30, tzinfo=UTC)


@pytest.fixture(scope="module")
def draft(desk):
    return desk.from_text("柴胡9g 黄芩9g 人参6g 法半夏9g 炙甘草6g 7剂", NOBODY)


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("去黄芩，加丹参15g，柴胡改6g", "去黄芩，柴胡改6g，加丹参15g"),
        ("去黄芩加丹参15g柴胡改6g", "去黄芩，柴胡改6g，加丹参15g"),
        ("上方去黃芩、人參", "去黄芩，去人参"),
        ("黄芩去掉", "去黄芩"),
        ("去半夏", "去法半夏"),
        ("甘草减至3克", "炙甘草改3g"),
        ("改柴胡二钱", "柴胡改6g"),
        ("加桃仁、红花各6g", "加桃仁6g，加红花6g"),
        ("加赤白芍各10g，茯苓12g", "加赤芍10g，加白芍10g，加茯苓12g"),
        ("加炒白术", "加炒白术9g"),
        ("加大枣3枚", "加大枣9g"),
        ("人参换党参", "去人参，加党参9g"),
        ("人参改为太子参15g", "去人参，加太子参15g"),
        ("不要人参，换成党参", "去人参，加党参9g"),
        ("去人参，改用党参12g", "去人参，加党参12g"),
        ("去人参，柴胡改6g", "去人参，柴胡改6g"),
        ("以党参易人参", "去人参，加党参9g"),
        ("柴胡后下", "柴胡后下"),
        ("Chai Hu add last", "柴胡后下"),
        ("再加点桔梗", "加桔梗6g"),
        ("把黄芩去掉", "去黄芩"),
        ("不要甘草", "去炙甘草"),
        ("黄芩不要了，帮我再加一味陈皮6克吧", "去黄芩，加陈皮6g"),
        ("黄芩换成黄连6g", "去黄芩，加黄连6g"),
        ("黄芩改用黄连3g", "去黄芩，加黄连3g"),
        ("把柴胡的量降到6克", "柴胡改6g"),
        ("开14剂", "14剂"),
        ("14剂", "14剂"),
        ("改为5剂，日2剂", "5剂，每日2剂"),
        (
            "remove Huang Qin, add Dan Shen 15g, Chai Hu to 6g, 14 packets",
            "去黄芩，柴胡改6g，加丹参15g，14剂",
        ),
        ("Replace Ren Shen with Dang Shen 12g", "去人参，加党参12g"),
    ],
)
def test_applies_shorthand_as_a_new_version(desk, draft, text, change):
    assert desk.is_edit(text)
    edited = desk.edit(draft, text, NOBODY)
    assert (edited.version, edited.change) == (2, change)


@pytest.mark.parametrize("text", ["合二陈汤", "add Er Chen Tang"])
def test_joining_a_formula_keeps_the_doses_that_stand(desk, draft, text):
    edited = desk.edit(draft, text, NOBODY)
    assert edited.herbs[:5] == draft.herbs
    assert "茯苓" in {dose.name for dose in edited.herbs[5:]}
    assert (edited.formula, edited.review.verdict) == ("二陈汤", "pass")


def test_a_change_is_told_in_english_with_pinyin(desk, draft):
    assert desk.edit(draft, "柴胡后下", NOBODY).change_en == "Chai Hu 柴胡 marked add last 后下"


def test_an_added_herb_takes_its_usual_footnote(desk, draft):
    assert desk.edit(draft, "加薄荷3g", NOBODY).herbs[-1] == Dose(name="薄荷", grams=3, note="后下")


@pytest.mark.parametrize("text", ["加附子6g", "加生半夏6g", "加生川乌1g", "加细辛3g，日2剂"])
def test_an_edit_is_checked_again(desk, draft, text):
    assert desk.edit(draft, text, NOBODY).review.verdict == "block"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("去黄芩，加神仙草10g", "not understood"),
        ("合祖传汤", "not understood"),
        ("柴胡加倍", "not understood"),
        ("去当归", "not in the prescription"),
        ("当归改6g", "not in the prescription"),
        ("加贝母9g", "川贝母 or Zhe Bei Mu 浙贝母"),
        ("加细辛", "Give the grams"),
        ("加蜈蚣2条", "Give the grams"),
        ("加生龙牡30g", "Give the grams"),
        ("柴胡改0g", "Give the grams"),
        ("柴胡减3g", "the change or the new dose"),
        ("去柴胡、黄芩、人参、半夏、甘草", "at least one herb"),
        ("365剂", "from 1 to 90"),
        ("0剂", "from 1 to 90"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(desk, draft, text, cause):
    assert desk.is_edit(text)
    with pytest.raises(InputError, match=cause):
        desk.edit(draft, text, NOBODY)


@pytest.mark.parametrize(
    "text",
    [
        "加重了",
        "去年做过手术",
        "能加黄芪吗",
        "黄芪30g 当归10g",
        "服了3剂后好转",
        "对黄芩过敏",
        "停经2个月",
        "苔改为黄腻",
        "",
        "add more detail",
    ],
)
def test_other_messages_are_no_edits(desk, text):
    assert not desk.is_edit(text)


@given(
    st.lists(
        st.sampled_from(
            [
                "去",
                "加",
                "改",
                "换",
                "各",
                "，",
                "柴胡",
                "赤白芍",
                "贝母",
                "附子",
                "二陈汤",
                "6g",
                "3枚",
                "先煎",
                "生",
                "7剂",
                "×3",
            ]
        ),
        max_size=7,
    )
)
def test_any_shorthand_is_applied_or_refused(desk, draft, words):
    try:
        edited = desk.edit(draft, "".join(words), NOBODY)
    except InputError:
        return
    assert all(dose.grams for dose in edited.herbs)


def test_takes_the_rows_of_a_table(desk, draft):
    rows = [
        ("柴胡", 6, None),
        ("", "", ""),
        (" 炒白术 ", "１０克", float("nan")),
        ("附子", "2钱", "先煎"),
    ]
    edited = desk.replace(draft, rows, NOBODY, packets=5.0)
    assert [(dose.name, dose.grams) for dose in edited.herbs] == [
        ("柴胡", 6),
        ("炒白术", 10),
        ("附子", 6),
    ]
    assert (edited.version, edited.packets, edited.review.verdict) == (2, 5, "pass")


@pytest.mark.parametrize(
    "row",
    [
        ("柴胡", "-6"),
        ("柴胡", "6,5"),
        ("柴胡", "很多"),
        ("柴胡", 0),
        ("柴胡", float("inf")),
        ("", 6),
    ],
)
def test_refuses_a_row_that_is_no_dose(desk, draft, row):
    with pytest.raises(InputError, match=r"[Rr]ow 2"):
        desk.replace(draft, [("黄芩", 9), row], NOBODY)


def test_an_unchanged_table_is_the_same_version_and_stays_signed(pack, desk, draft):
    signed = sign(pack, draft, "医师甲", NOW)
    assert desk.replace(signed, [(d.name, d.grams, d.note) for d in draft.herbs], NOBODY) == signed


@pytest.mark.parametrize(
    "text",
    ["生川乌3g 白芍12g", "半夏(生)6g 陈皮6g", "细辛3g 桂枝9g 日2剂", "黄芪20g 神仙草", "蜈蚣2条 僵蚕9g", "三七粉9g 丹参12g",
     "苦参30g 黄柏30g 煎水外洗", "女，孕8周。莪术9g 白术9g", "朱茯神12g 远志6g", "海藻10g 六一散12g", "Chao Bai Zhu 10g, Fu Zi 30g"],
)  # fmt: skip
def test_a_pasted_prescription_keeps_its_verdict_through_edits(checker, desk, text):
    edited = desk.edit(desk.from_text(text, NOBODY), "3剂", NOBODY)
    assert edited.review.verdict == checker.check(text).verdict


@pytest.mark.parametrize("text", ["黄芪300g 当归100g 共研细末，每次6g，日2次", "小柴胡汤加丹参15g"])
def test_what_a_table_cannot_hold_is_not_made_editable(desk, text):
    with pytest.raises(InputError, match="checked but not edited"):
        desk.from_text(text, NOBODY)


def test_a_plan_becomes_a_draft_that_survives_json(pack, desk, propose):
    (plan,) = propose("男，40岁", "小柴胡汤").plans
    signed = sign(pack, desk.from_plan(plan), "医师甲", NOW)
    assert (signed.herbs, signed.advice, signed.formula) == (plan.herbs, plan.advice, "小柴胡汤")
    assert Prescription.model_validate_json(signed.model_dump_json()) == signed


def test_a_block_needs_a_reason_for_each_issue(pack, desk, draft):
    blocked = desk.edit(draft, "加附片30g", NOBODY)
    first, second = (issue.id for issue in blocked.review.blocks)
    for reasons in (None, {first: "取其相反相成"}, {first: "取其相反相成", second: " "}):
        with pytest.raises(InputError, match="needs a reason"):
            sign(pack, blocked, "医师甲", NOW, reasons)
    signed = sign(pack, blocked, "医师甲", NOW, {first: "取其相反相成", second: "阳衰重证"})
    assert [override.reason for override in signed.signature.overrides] == [
        "取其相反相成",
        "阳衰重证",
    ]
    assert signed.overridden == {"附片", "法半夏"}
    assert "理由：阳衰重证" in plain_text(pack, signed)


@pytest.mark.parametrize("text", ["加关木通3g", "加生半夏6g", "加雄黄1g"])
def test_withdrawn_and_controlled_herbs_allow_no_override(pack, desk, draft, text):
    blocked = desk.edit(draft, text, NOBODY)
    with pytest.raises(InputError, match="No second signature"):
        sign(pack, blocked, "医师甲", NOW, {issue.id: "需要" for issue in blocked.review.issues})


def test_signing_needs_an_author_and_every_dose(pack, desk, draft):
    with pytest.raises(InputError, match="prescriber's name"):
        sign(pack, draft, " ", NOW)
    with pytest.raises(InputError, match="细辛 has no dose"):
        sign(pack, desk.from_text("黄芪20g 细辛", NOBODY), "医师甲", NOW)


def test_any_edit_voids_the_signature(pack, desk, draft):
    assert desk.edit(sign(pack, draft, "医师甲", NOW), "5剂", NOBODY).signature is None


def test_only_a_recheck_that_brings_a_new_issue_voids_the_signature(pack, desk, draft):
    signed = sign(pack, draft, "医师甲", NOW)
    assert desk.recheck(signed, Context(facts=PatientFacts(age=40))).signature == signed.signature
    rechecked = desk.recheck(signed, Context(facts=PatientFacts(allergies=("黄芩",))))
    assert (rechecked.signature, rechecked.review.verdict) == (None, "block")


def test_plain_text_is_marked_as_a_draft_until_signed(pack, desk):
    draft = desk.from_text("炒白术10g 附片6g先煎 3剂", NOBODY)
    lines = plain_text(pack, draft).splitlines()
    assert lines[:2] == ["炒白术 10g", "附片 6g（先煎）"]
    assert lines[2].startswith("共3剂")
    assert lines[-1] == "【草稿，未签名】"
    assert plain_text(pack, sign(pack, draft, "A", NOW), "en").endswith("Prescriber: A")


@pytest.mark.parametrize("story", ["长期口服自配通脉灵", "对某种东西过敏记不清"])
def test_what_a_pasted_story_left_in_doubt_outlasts_an_edit(desk, story):
    draft = desk.from_text(f"男，62岁，{story}。丹参15g 红花9g", Context())
    edited = desk.edit(draft, "去红花", Context())
    assert edited.review.verdict == "review"
    assert any(story[-3:] in issue.message for issue in edited.review.issues)
