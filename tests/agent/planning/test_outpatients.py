"""Notes as a clinic writes them, from the text to the plans. Each stands for a kind of fault."""

import pytest

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case
from knowledge.reader.notes import NoteReader

COLD = "发热咳嗽2天，流黄涕，咽红，舌红苔薄黄"
WHEEZE = "咳喘，痰多白稀，怕冷，舌淡苔白滑，脉弦紧"
THINNING = "脱发白发，腰膝酸软，头晕耳鸣，舌红少苔，脉细"


@pytest.fixture(scope="module")
def see(pack, planner):
    reader, differentiator = NoteReader(pack), Differentiator(pack)

    def see(note):
        reading = reader.read(note)
        case = Case(findings=reading.findings, facts=reading.facts, text=note)
        result = differentiator.differentiate(case)
        treatments = differentiator.treatments(case, result)
        return result, planner.plans(treatments, case.facts, case.findings)

    return see


def names(plans):
    return [plan.formula for plan in plans]


@pytest.mark.parametrize("note", [f"{COLD}，指纹浮紫", f"患儿{COLD}", f"宝宝{COLD}"])
def test_a_child_of_unknown_age_gets_an_infants_doses_and_a_review(see, note):
    plan, infants = (see(text)[1].plans[0] for text in (note, f"6个月大，{note}"))
    assert plan.herbs == infants.herbs
    assert "请写明年龄" in plan.scaling
    assert any(issue.id.startswith("age.unknown") for issue in plan.review.issues)


@pytest.mark.parametrize(
    "who", ["带孩子很累，", "孩子出生后，", "孕20周，宝宝很好，", "小儿麻痹后遗症，"]
)
def test_an_adult_who_speaks_of_a_child_is_not_dosed_as_one(see, who):
    assert see(who + COLD)[1].plans[0].scaling is None


@pytest.mark.parametrize(
    ("illness", "signs", "usual"),
    [("青光眼", WHEEZE, "小青龙汤"), ("转氨酶升高", THINNING, "七宝美髯丹")],
)
def test_a_formula_that_rests_on_a_risky_herb_gives_way_and_says_why(see, illness, signs, usual):
    assert see(f"男60岁，{signs}")[1].plans[0].formula == usual
    proposal = see(f"男60岁，{illness}，{signs}")[1]
    assert proposal.plans
    assert usual not in names(proposal.plans)
    assert next(each for each in proposal.rejected if each.formula == usual).issues


def test_a_risky_first_choice_with_no_stand_in_stays_under_review(see):
    proposal = see("女79岁，服华法林，心悸，胸闷刺痛，舌紫暗，脉结代")[1]
    assert names(proposal.plans)[0] == "桃仁红花煎"
    assert proposal.plans[0].review.verdict == "review"
    assert "桃仁红花煎" not in names(proposal.rejected)


@pytest.mark.parametrize(
    ("note", "formula"),
    [
        ("男5岁，心率130次/分，高热，咳嗽，气喘，鼻煽，口渴，舌红苔黄，脉数", "麻杏石甘汤"),
        ("男60岁，慢性肾炎，水肿，腰以下甚，腰膝酸冷，畏寒，尿少，舌淡胖，脉沉细", "真武汤"),
    ],
)
def test_usual_care_is_not_turned_down(see, note, formula):
    proposal = see(note)[1]
    assert formula in " ".join(names(proposal.plans))
    assert formula not in " ".join(names(proposal.rejected))


@pytest.mark.parametrize(
    ("note", "unfit"),
    [
        ("男45岁，脖子僵痛半年，痛处固定如针刺，舌暗有瘀点，脉涩", "膈下逐瘀汤"),
        ("男71岁，中风后半身不遂，乏力，舌暗，脉细涩", "膈下逐瘀汤"),
        ("女37岁，全身起风团，瘙痒，遇热加重，舌红苔薄黄，脉浮数", "桑菊饮"),
        ("女65岁，双膝疼痛5年，腰膝酸软，舌淡暗，脉沉细", "乌头汤"),
        ("女30岁，哺乳期，右乳红肿热痛2天，发热，舌红苔黄，脉数", "透脓散"),
        ("女30岁，孕28周，便秘，大便干，腹胀，口干，舌红苔黄，脉滑数", "承气汤"),
        ("胃痛，怕冷", "失笑散"),
        ("女52岁，怕冷，手脚凉，又口干口苦，失眠，便溏，舌红苔白，脉弦", "龙胆泻肝汤"),
        ("男25岁，口腔溃疡，小便黄，舌尖红", "凉膈散"),
    ],
)
def test_no_plan_lacks_its_indication(see, note, unfit):
    plans = see(note)[1].plans
    assert plans
    assert unfit not in " ".join(names(plans))


@pytest.mark.parametrize(
    ("note", "right", "wrong"),
    [
        ("体检，无不适，纳可眠可，二便调，舌淡红苔薄白，脉平", None, "厌食"),
        ("女58岁，眼睛干涩，舌红少苔，脉细", None, "闭经"),
        ("男58岁，下肢浮肿，乏力，恶心，纳差，舌淡苔腻，脉沉", "水肿", "臁疮"),
        ("男82岁，前列腺增生，感冒怕冷无汗，头身痛，鼻塞，脉浮紧", "感冒", "精癃"),
        ("女28岁，孕16周，怕冷无汗，鼻塞清涕，头痛，苔薄白，脉浮紧", "感冒", "产后发热"),
        ("女32岁，孕24周，尿频尿痛，小便黄，舌红苔黄腻，脉滑数", "子淋", "淋病"),
        ("男45岁，脖子僵痛半年，右手麻，舌暗，脉涩", "项痹", "痉证"),
        ("女60岁，右肩疼痛3月，抬不起来，怕凉，苔白，脉弦", "肩痹", "项痹"),
        ("女65岁，双膝疼痛5年，上下楼加重，腰膝酸软，脉沉细", "膝痹", "腰痛"),
        ("局部肿胀，迅速结块，皮肤焮红，恶寒发热，口渴，苔黄腻，脉弦滑", "痈", "白疕"),
        ("喉结旁肿块，随吞咽上下移动，不红不热，苔薄腻，脉弦滑", "瘿病", "失荣"),
        ("男30岁，扭伤脚踝，肿痛1天，局部青紫", "筋伤", "痛风"),
    ],
)
def test_the_disease_is_the_plain_one(see, note, right, wrong):
    diseases = see(note)[0].diseases
    assert next(iter(diseases), None) == right
    assert wrong not in diseases


def test_bleeding_after_the_menopause_is_no_disorder_of_the_menses(see):
    diseases = see("女62岁，绝经10年，阴道少量出血，腰酸，舌红，脉细")[0].diseases
    assert "经断复来" in diseases
    assert "崩漏" not in diseases


def test_no_modification_takes_a_joined_formula_past_eighteen_herbs(see):
    note = "女49岁，心悸失眠，健忘，食少便溏，面色萎黄，胸部刺痛，唇紫，舌暗有瘀斑，脉细涩"
    result, proposal = see(note)
    assert len(result.conclusion) == 2
    assert max(len(plan.herbs) for plan in proposal.plans) in range(14, 19)


def test_confidence_needs_symptoms_besides_a_tongue_and_pulse(see):
    sparse = see("男44岁，体胖，舌胖苔白腻，脉滑")[0]
    full = see("男48岁，头晕头胀，耳鸣，面红，急躁，失眠，口苦，舌红苔黄，脉弦")[0]
    assert sparse.confidence < 0.7 < full.confidence < 1


def test_symptoms_that_the_main_syndrome_leaves_raise_a_second(see):
    note = (
        "咳嗽气粗，痰多黄稠，胸闷，口干，舌红苔黄腻，脉滑数。兼见腰膝酸冷，畏寒肢冷，夜尿多，阳痿"
    )
    main, second = see(note)[0].conclusion
    assert main == "痰热壅肺"
    assert "肾" in second


def test_a_rivals_formula_is_never_the_only_advice(see):
    proposal = see("女31岁，孕10周，头痛，刺痛固定，舌暗，脉涩")[1]
    assert proposal.rejected
    assert not proposal.plans
