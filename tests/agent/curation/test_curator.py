import pytest

from agent.curation.curator import Curator
from knowledge.errors import InputError
from tests.knowledge.importers.files import put
from tests.knowledge.importers.samples import CASES
from tests.notes import INSOMNIA


def similar(clinic, note):
    assistant = clinic.assistant
    return assistant.casebook.similar(assistant.reader.read(note).findings)


def test_similar_cases_share_signs_that_they_do_not_deny(clinic, pack, home):
    assert not similar(clinic, INSOMNIA)
    put(pack, home, "医案.csv", CASES)
    assert {case.stored.item.formula for case in similar(clinic, "心悸，失眠")} == {"归脾汤"}
    assert not similar(clinic, "腰痛，水肿")


def test_the_anchor_counts_cases_and_changes_the_matrix_only_while_it_is_on(clinic, pack, home):
    put(pack, home, "医案.csv", CASES)
    note = "心悸，食少，便溏，耳鸣，舌淡"
    before, curator = clinic.assistant.diagnose(note, ["心脾两虚"]), Curator(clinic, "甲")
    anchor = curator.distil(lambda *_: None)
    assert anchor.sign_to_syndrome["心悸"].outcomes == {"心脾两虚": 8}
    assert anchor.sign_to_formula["心悸"].outcomes == {"归脾汤": 8}
    assert anchor.syndrome_to_herbs["心脾两虚"].outcomes == {"党参": 8, "黄芪": 8, "酸枣仁": 8}
    assert "24 cases" in anchor.bias_en
    assert clinic.assistant.diagnose(note, ["心脾两虚"]) == before

    curator.switch_anchor(on=True)
    during = clinic.assistant.diagnose(note, ["心脾两虚"])
    assert during.matrix[0].score > before.matrix[0].score
    assert any("24" in cell.reason for cell in during.matrix[0].cells)
    assert during.knowledge != before.knowledge

    curator.switch_anchor(on=False)
    assert clinic.assistant.diagnose(note, ["心脾两虚"]) == before


def switch_on(clinic, pack, home, note, syndrome, formula="", herbs=""):
    rows = "".join(f"{20 + age}岁,{note},{syndrome},{formula},{herbs}\n" for age in range(40))
    put(pack, home, "医案.csv", "年龄,症状,证型,方剂,处方\n" + rows)
    curator = Curator(clinic, "甲")
    curator.distil(lambda *_: None)
    curator.switch_anchor(on=True)


WIND_COLD = "恶寒重，发热轻，无汗，头痛，鼻塞，流清涕，苔薄白，脉浮紧"


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ({"note": "腰痛", "formula": "麻黄汤加减"}, "用麻黄汤 40/40 例"),
        ({"syndrome": "外感", "formula": "麻黄汤"}, "同症的医案中用此方的"),
        ({"herbs": "麻黄9g 桂枝6g 杏仁9g 炙甘草3g"}, "常用其中的麻黄 40/40 例"),
    ],
    ids=["syndrome to formula", "sign to formula", "syndrome to herbs"],
)
def test_each_count_moves_a_formula_up_and_says_why(clinic, pack, home, case, reason):
    before = clinic.assistant.diagnose(WIND_COLD).plans
    assert before[0].formula != "麻黄汤"
    assert not any(plan.habit for plan in before)
    switch_on(clinic, pack, home, **{"note": WIND_COLD, "syndrome": before[0].syndrome} | case)
    first = clinic.assistant.diagnose(WIND_COLD).plans[0]
    assert first.formula == "麻黄汤"
    assert reason in first.habit
    assert "not outcomes" in first.habit_en


def test_a_habit_brings_no_unsuitable_formula_and_passes_no_check(clinic, pack, home):
    stasis = "胸痛如针刺，痛处固定，入夜加重，舌紫暗，脉涩"
    usual = clinic.assistant.diagnose(stasis).plans[0]
    switch_on(clinic, pack, home, stasis, usual.syndrome, f"{usual.formula}、银翘散")
    plans = clinic.assistant.diagnose(stasis).plans
    assert plans[0].habit
    assert "银翘散" not in [plan.formula for plan in plans]
    allergic = clinic.assistant.diagnose(f"{stasis}。对{usual.herbs[0].name}过敏")
    assert usual.formula in [rejection.formula for rejection in allergic.rejected]
    assert usual.formula not in [plan.formula for plan in allergic.plans]


def test_too_few_cases_make_no_anchor(clinic):
    with pytest.raises(InputError, match="at least 10"):
        Curator(clinic, "甲").distil(lambda *_: None)
    with pytest.raises(InputError, match="No anchor"):
        Curator(clinic, "甲").switch_anchor(on=True)
