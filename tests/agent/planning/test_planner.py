import pytest

from agent.planning.easing import easing_table
from agent.planning.signing import herb_list
from knowledge.prescribing import limits
from knowledge.reader.records import PatientFacts


def grams(plan):
    return {dose.name: dose.grams for dose in plan.herbs}


FAULTS = ("overdose.ceiling", "age.child_dose", "preparation.boil", "unknown_herb.unread", "unread")


def faults(review):
    return [one.id for one in review.issues if one.severity == "block" or one.id.startswith(FAULTS)]


@pytest.mark.parametrize("patient", ["男，40岁", "男，5岁", "女，80岁", "女，28岁，孕12周"])
def test_every_formula_is_proposed_within_range_or_rejected(pack, propose, patient):
    note = f"{patient}。头痛，咳嗽，口干，失眠，乏力，便秘，腹胀，水肿"
    proposal = propose(note, *pack.formulas, limit=len(pack.formulas))
    assert len(proposal.plans) + len(proposal.rejected) == len(pack.formulas)
    assert {
        plan.formula: faults(plan.review) for plan in proposal.plans if faults(plan.review)
    } == {}


def test_every_plan_reads_back_from_the_text_that_the_pharmacy_gets(pack, checker, propose):
    for plan in propose("男，40岁", *pack.formulas, limit=len(pack.formulas)).plans:
        review = checker.check(f"男，40岁。\n{herb_list(plan.herbs)}")
        assert [herb.grams for herb in review.herbs] == list(grams(plan).values()), plan.formula
        assert faults(review) == [], plan.formula


def test_nearly_every_formula_suits_a_healthy_adult(pack, propose):
    proposal = propose("男，40岁", *pack.formulas, limit=len(pack.formulas))
    assert len(proposal.rejected) < len(pack.formulas) * 0.05


def test_a_blocked_formula_gives_way_to_the_next(propose):
    proposal = propose("女，28岁，孕12周", "血府逐瘀汤", "四物汤")
    assert [plan.formula for plan in proposal.plans] == ["四物汤"]
    assert {issue.herbs for issue in proposal.rejected[0].issues} == {("桃仁",), ("红花",)}


@pytest.mark.parametrize("note", ["既往服附子后口麻心悸", "对附片过敏", "服四逆汤后出现皮疹"])
def test_what_harmed_the_patient_is_not_proposed(propose, note):
    proposal = propose(f"男，50岁，{note}", "真武汤", "五苓散")
    assert [plan.formula for plan in proposal.plans] == ["五苓散"]


def test_joined_formulas_that_clash_are_rejected(propose):
    (rejection,) = propose("男，40岁", "小柴胡汤+四逆汤").rejected
    assert (rejection.formula, rejection.issues[0].kind) == ("小柴胡汤合四逆汤", "incompatibility")


def test_joined_formulas_hold_a_shared_herb_once(pack, propose):
    (plan,) = propose("男，40岁", "四君子汤+二陈汤").plans
    doses = [pack.formulas[name].herbs["茯苓"] for name in ("四君子汤", "二陈汤")]
    assert grams(plan)["茯苓"] == max(doses)
    assert sum("甘草" in dose.name for dose in plan.herbs) == 1
    assert plan.review.verdict == "pass"


def test_stops_at_the_limit_and_repeats_no_formula(propose):
    plans = propose("男，40岁", "四物汤", "四物汤", "二陈汤", "五苓散", limit=2).plans
    assert [plan.formula for plan in plans] == ["四物汤", "二陈汤"]


def test_a_present_finding_brings_its_modification_with_the_reason(propose):
    (plan,) = propose("男，40岁，失眠，无乏力", "血府逐瘀汤").plans
    (made,) = plan.modifications
    assert made.signs == ("失眠",)
    assert made.text.startswith("失眠：加")
    assert "insomnia" in made.text_en
    assert set(made.added) <= set(plan.herbs)


def test_a_modification_that_would_raise_an_issue_is_not_made(propose):
    assert "丹参" in grams(propose("男，60岁，胸痛", "血府逐瘀汤").plans[0])
    assert "丹参" not in grams(propose("男，60岁，胸痛，长期服用华法林", "血府逐瘀汤").plans[0])


def test_doses_are_scaled_for_a_child(propose):
    adult, child = (propose(note, "麻黄汤").plans[0] for note in ("男，40岁", "男，3岁"))
    assert all(0 < grams(child)[name] <= dose / 2 for name, dose in grams(adult).items())
    assert "50%" in child.scaling_en
    assert adult.scaling is None


def test_only_toxic_herbs_are_lowered_for_the_old(propose):
    adult, old = (grams(propose(note, "真武汤").plans[0]) for note in ("男，40岁", "男，80岁"))
    assert [name for name in adult if old[name] < adult[name]] == ["附子"]


def test_advice_follows_the_herbs_and_the_syndrome(propose):
    (warming,) = propose("男，40岁", "真武汤", syndrome="肾阳虚").plans
    (sweating,) = propose("男，40岁", "麻黄汤", syndrome="风寒束表").plans
    assert "附子先煎1小时" in warming.advice.method
    assert "numb" in warming.advice.follow_up_en
    assert "寒凉瓜果" in warming.advice.diet
    assert (warming.packets, sweating.packets) == (5, 3)
    assert "不宜久煎" in sweating.advice.method


def test_points_are_added_for_the_syndrome(planner):
    plan = planner.points(["不寐"], ["心脾两虚"], PatientFacts(sex="male"), ())
    added = {point.name: point.added_for for point in plan.points}
    assert (added["三阴交"], added["心俞"], plan.caution) == (None, "心脾两虚", None)


def test_no_point_banned_in_pregnancy_is_offered_in_pregnancy(pack, planner):
    for disease in pack.diseases.values():
        syndromes = [presentation.syndrome for presentation in disease.presentations]
        plan = planner.points([disease.name], syndromes, PatientFacts(pregnant=True), ())
        assert all(
            pack.points[point.name].pregnancy != "banned" for point in (plan.points if plan else ())
        )


def test_a_woman_who_may_be_pregnant_is_warned_of_banned_points(pack, planner):
    facts = PatientFacts(sex="female", age=limits(pack).fertile[1])
    assert "三阴交" in planner.points(["不寐"], [], facts, ()).caution


def test_no_points_for_a_complaint_that_has_none(planner):
    assert planner.points([], [], PatientFacts(), ()) is None


def test_the_supply_of_a_controlled_herb_is_limited(propose):
    plans = propose("男，40岁", "真人养脏汤", "至宝丹", "四物汤").plans
    assert [plan.packets for plan in plans] == [3, 2, 7]


def test_a_pill_joined_to_a_decoction_is_not_boiled(propose):
    (plan,) = propose("男，40岁", "逍遥散+鳖甲煎丸").plans
    assert plan.form == "decoction"
    assert "制成丸散另服，不入煎" in plan.advice.method


def test_a_helper_that_does_not_suit_the_patient_gives_way_to_its_stand_in(propose):
    (plan,) = propose("男，50岁，肝硬化", "一贯煎").plans
    assert ("川楝子" in grams(plan), grams(plan)["佛手"]) == (False, 6)
    assert plan.modifications[-1].text == "川楝子可伤肝：去川楝子、加佛手6g"
    assert plan.review.verdict == "pass"


def test_a_chief_herb_that_does_not_suit_is_lowered_and_still_reviewed(propose):
    (plan,) = propose("男，60岁，高血压", "麻黄汤").plans
    assert (grams(plan)["麻黄"], plan.review.verdict) == (6, "review")
    assert "血压" in plan.advice.follow_up


def test_every_stand_in_names_herbs_of_the_pack(pack):
    named = {name for one in easing_table(pack).stand_ins for name in (one.herb, *one.add)}
    assert named - set(pack.herbs) == set()


def test_a_drastic_purgative_is_one_packet_under_review(propose):
    (plan,) = propose("男，40岁", "十枣汤").plans
    assert (plan.packets, plan.review.verdict) == (1, "review")
    assert "得快利即停" in plan.advice.method


@pytest.mark.parametrize("patient", ["男，5岁", "男，80岁"])
def test_a_drastic_purgative_is_not_offered_to_the_frail(propose, patient):
    (rejection,) = propose(patient, "十枣汤").rejected
    assert {issue.kind for issue in rejection.issues} == {"drastic"}


@pytest.mark.parametrize(("formula", "packets"), [("驱绦汤", 1), ("使君子散", 3)])
def test_a_worm_cure_is_a_short_course_on_an_empty_stomach(propose, formula, packets):
    (plan,) = propose("男，40岁", formula).plans
    assert plan.packets == packets
    assert "空腹" in plan.advice.method


def test_no_food_is_forbidden_twice(propose):
    (plan,) = propose("男，40岁", "归脾汤", syndrome="心脾两虚").plans
    assert plan.advice.diet.count("茶") == 1


def test_an_infant_gets_no_honey_and_advice_of_its_own(propose):
    (plan,) = propose("男，8个月", "黄芪汤").plans
    assert "蜂蜜" not in grams(plan)
    assert (plan.packets, "喂奶" in plan.advice.diet, "60ml" in plan.advice.method) == (
        3,
        True,
        True,
    )


def test_a_formula_whose_partner_is_refused_is_tried_alone_next(propose):
    proposal = propose("男，40岁", "膈下逐瘀汤+六君子汤", "四物汤", "膈下逐瘀汤")
    assert [plan.formula for plan in proposal.plans] == ["膈下逐瘀汤", "四物汤"]
