import pytest

from agent.planning.planner import Planner
from safety.prescription.checker import Checker
from tests.agent.differentiation import notes

TIRED = "面色萎黄，神疲乏力，气短，唇甲色淡，舌淡，脉细弱。"


@pytest.mark.parametrize(
    ("note", "formula"),
    [
        (notes.HEART_AND_SPLEEN, "归脾汤"),
        (notes.WIND_COLD, "荆防败毒散"),
        (notes.LIVER_YANG, "天麻钩藤饮"),
        (notes.BLADDER_HEAT, "八正散"),
    ],
)
def test_the_textbooks_formula_comes_first_with_others_behind(treat, note, formula):
    leads = [treatment.formulas[0] for treatment in treat(note)]
    assert leads[0] == formula
    assert len(set(leads)) == len(leads) >= 3


def test_one_syndrome_is_treated_differently_in_two_diseases(treat):
    dizzy = treat(f"头晕3月，{TIRED}", ["气血两虚"])[0]
    painful = treat(f"女，经行腹痛半年，{TIRED}", ["气血两虚"])[0]
    assert (dizzy.disease, dizzy.formulas) == ("眩晕", ("归脾汤",))
    assert (painful.disease, painful.formulas) == ("痛经", ("圣愈汤",))


def test_a_secondary_syndrome_gets_a_joined_formula(treat):
    first = treat(notes.LIVER_AND_STOMACH, ["肝胃不和", "肾阳虚"])[0]
    assert first.formulas[0] == "柴胡疏肝散"
    assert len(first.formulas) == 2
    assert first.also_for == ("肾阳虚",)


def test_the_clinicians_syndrome_replaces_the_conclusion(treat):
    assert {each.syndrome for each in treat(notes.HEART_AND_SPLEEN, ["心肾不交"])} == {"心肾不交"}


def test_a_cold_syndrome_never_borrows_a_heat_formula(treat):
    formulas = {name for each in treat(notes.WIND_COLD) for name in each.formulas}
    assert not formulas & {"银翘散", "桑菊饮", "葱豉桔梗汤"}


@pytest.mark.parametrize(
    ("note", "unsuitable"),
    [
        ("发热，微恶风寒，头痛，鼻塞，咽痛，耳鸣，苔薄黄，脉浮数", "桂枝汤"),
        ("发热，恶风，汗出，头痛，苔薄白，脉浮缓", "麻黄汤"),
        ("男，30岁。身热夜甚，心烦，谵语，斑疹隐隐，舌绛，脉细数", "清经散"),
    ],
)
def test_no_alternative_is_of_the_wrong_nature_or_specialty(treat, note, unsuitable):
    assert unsuitable not in {name for each in treat(note) for name in each.formulas}


def test_the_main_formula_is_also_offered_alone(treat):
    offered = [each.formulas for each in treat(notes.LIVER_AND_STOMACH, ["肝胃不和", "肾阳虚"])]
    assert ("柴胡疏肝散",) in offered


def test_nothing_is_offered_without_a_syndrome(treat):
    assert treat("头痛") == []
    assert treat(notes.WIND_COLD, ["不知所云"]) == []


def test_the_acupuncture_skill_serves_a_syndrome_without_points(differentiator, case, pack):
    read, planner = case("孕20周。失眠，面色萎黄，舌淡，脉细"), Planner(pack, Checker(pack))
    added = differentiator.skill_points(read, ["血虚"])
    plan = planner.points(["不寐"], ["血虚"], read.facts, read.findings, added)
    reasons = {point.name: point.added_for for point in plan.points}
    assert reasons["脾俞"] == "血虚"
    assert "三阴交" in {*added["血虚"]} - reasons.keys()


def test_nothing_is_joined_for_a_syndrome_that_the_formula_already_treats(treat):
    assert treat(notes.HEART_AND_SPLEEN, ["心脾两虚", "脾气虚"])[0].formulas == ("归脾汤",)


def test_a_classic_with_an_incompatible_pair_is_offered_without_it(treat):
    note = "痴呆。表情呆滞，健忘，流涎，食少，头重如裹，苔白腻，脉滑"
    assert treat(note)[0].formulas == ("洗心汤去附子",)


def test_a_lesser_diseases_principle_is_not_borrowed(treat, pack):
    first = treat("头痛3月，头胀痛，失眠，口苦，舌红，苔黄腻，脉滑数", ["痰热内扰"])[0]
    assert first.formulas == ("黄连温胆汤",)
    assert first.principle == pack.syndromes["痰热内扰"].principle


def test_the_lead_of_a_textbook_pair_is_also_offered_alone(treat):
    offered = [each.formulas for each in treat("胁下痞块，刺痛，消瘦，舌紫，脉细涩", ["瘀血内结"])]
    assert offered[0] == ("膈下逐瘀汤", "六君子汤")
    assert ("膈下逐瘀汤",) in offered


@pytest.mark.parametrize(
    ("note", "formula"),
    [
        ("吐血色红，口苦，胁痛，心烦易怒，舌红，脉弦数", "龙胆泻肝汤"),
        ("月经停闭半年，腰痛如折，畏寒肢冷，夜尿多，舌淡苔白，脉沉弱", "十补丸"),
        ("阴茎痿软，阴囊潮湿，小便黄，舌红，苔黄腻，脉滑数", "龙胆泻肝汤"),
    ],
)
def test_the_complaint_leads_to_its_own_diseases_formula(treat, note, formula):
    assert treat(note)[0].formulas[0] == formula


def test_part_of_the_first_plan_does_not_take_the_second_place(treat):
    first, second, *_ = treat("咳嗽声重，咽痒，痰白稀，恶寒，无汗，苔薄白，脉浮紧")
    assert first.formulas == ("三拗汤", "止嗽散")
    assert not {*second.formulas} <= {*first.formulas}


def test_a_finger_vein_shows_a_child_though_no_age_is_given(treat):
    note = "咳嗽，咽痒，痰白稀，恶寒，无汗，苔薄白，脉浮紧"
    assert treat(note)[0].disease == "咳嗽"
    assert treat(f"{note}，指纹浮红")[0].disease == "小儿咳嗽"


def test_a_textbook_picture_is_treated_though_no_sign_shows_its_nature(treat):
    note = "转移性右下腹痛，拒按，低热，恶心，食少，苔白腻，脉弦滑"
    assert treat(note)[0].formulas[0] == "大黄牡丹汤"
