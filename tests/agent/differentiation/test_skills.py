import pytest

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.skills import build_skills
from agent.differentiation.workup import Knowledge
from knowledge.errors import PackError
from knowledge.schema.element import Element
from tests.agent.differentiation import notes

HYPERTENSIVE = notes.LIVER_YANG + "高血压病史5年。"


@pytest.mark.parametrize(
    ("note", "special"),
    [
        (notes.HEART_AND_SPLEEN, {"失眠"}),
        (HYPERTENSIVE, {"高血压"}),
        (notes.PAINFUL_PERIODS, {"妇科"}),
        (notes.CHILD_WITH_FOOD, {"儿科"}),
        (notes.LIVER_YANG, set()),
        (notes.LIVER_AND_STOMACH + "偶有失眠。高血压病史5年。", set()),
    ],
)
def test_a_skill_reaches_only_its_own_cases(pack, case, note, special):
    skills = Knowledge(pack).work_up(case(note)).skills
    assert {skill.scope.name for skill in skills} == {"基础诊断", "针灸", *special}


def test_no_other_specialtys_syndromes_or_words_reach_a_case(differentiator, case, pack):
    read = case(notes.LIVER_AND_STOMACH.replace("女", "男") + "偶有失眠。")
    rows = differentiator.candidates(read)
    assert {pack.syndromes[name].specialty for name in rows} <= {None, "internal"}
    briefing = "".join(differentiator.briefing(read, rows))
    assert "先辨表里" in briefing
    assert not any(words in briefing for words in ("难以入睡", "小儿肺脾", "经、带"))


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("基础诊断", "寒热往来，胸胁苦满，口苦，脉弦"),
        ("失眠", notes.HEART_AND_SPLEEN),
        ("高血压", HYPERTENSIVE),
        ("妇科", notes.PAINFUL_PERIODS),
        ("儿科", notes.CHILD_WITH_FOOD),
    ],
)
def test_each_diagnostic_skill_reaches_the_matrix(judge, name, note):
    assert any(f"{name}技能" in cell.reason for row in judge(note).matrix for cell in row.cells)


def test_a_skill_raises_a_candidate_and_names_its_formula(judge, treat):
    note = "失眠1周，嗳腐，脘腹胀满，厌食，大便酸臭，苔厚腻，脉滑"
    assert judge(note, disease="不寐").conclusion[0] == "饮食积滞"
    assert treat(note, disease="不寐")[0].formulas[0] == "保和丸"


def test_an_edit_saved_by_a_windows_editor_takes_effect(edited_pack, case):
    def rewrite(text):
        return (
            text.replace("| 气虚 | 气海、足三里 |", "|气虚|膏肓，太白|")
            .replace("\n", "\r\n")
            .encode("utf-8-sig")
        )

    differentiator = Differentiator(edited_pack("skills/acupuncture.md", rewrite, "skills"))
    read = case(notes.HEART_AND_SPLEEN)
    assert "膏肓" in differentiator.skill_points(read, ["脾气虚"])["脾气虚"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("| 心脾两虚 |", "| 心皮两虚 |", "心皮两虚 is no syndrome"),
        ("噩梦", "胡说", "胡说 is no finding"),
        ("(PLAN)", "(PLANS)", "PLANS is none of"),
        ("保和丸", "保河丸", "保河丸 is no formula"),
    ],
)
def test_a_slip_in_a_skill_is_named(edited_pack, old, new, cause):
    copy = edited_pack("skills/insomnia.md", lambda text: text.replace(old, new).encode(), "skills")
    with pytest.raises(PackError, match=cause):
        copy.compiled(build_skills)


def test_skills_name_only_what_the_pack_has(pack):
    for skill in pack.compiled(build_skills):
        assert set(skill.scope.diseases) <= set(pack.diseases)
        assert set(skill.scope.conditions) <= set(pack.conditions)
        assert set(skill.scope.source) <= set(pack.sources)
        assert set(skill.points) <= set(pack.entries("elements", Element))
