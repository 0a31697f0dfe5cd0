import pytest

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Cell, Differentiation, Verdicts
from tests.agent.differentiation import notes


def row(result, candidate):
    return next(row for row in result.matrix if row.candidate == candidate)


def terms(case, row, verdict):
    named = {finding.id: finding.term for finding in case.findings}
    return {named[cell.finding] for cell in row.cells if cell.verdict == verdict}


@pytest.mark.parametrize(
    ("note", "disease", "syndrome"),
    [
        (notes.HEART_AND_SPLEEN, "不寐", "心脾两虚"),
        (notes.WIND_COLD, "感冒", "风寒束表"),
        (notes.LIVER_YANG, "眩晕", "肝阳上亢"),
        (notes.LIVER_AND_STOMACH, "胃痛", "肝胃不和"),
        (notes.BLADDER_HEAT, "淋证", "膀胱湿热"),
    ],
)
def test_a_textbook_case_is_settled(judge, note, disease, syndrome):
    result = judge(note)
    assert (result.diseases[0], result.conclusion) == (disease, (syndrome,))
    assert result.licensed
    assert result.confidence >= 0.7


@pytest.mark.parametrize(
    "note", ["失眠，心烦", "胃痛，食少，乏力", "咳嗽，咳痰", "头晕，耳鸣，舌红"]
)
def test_a_thin_case_stays_provisional(judge, note):
    result = judge(note)
    assert result.conclusion
    assert not result.licensed
    assert result.confidence < 0.7


@pytest.mark.parametrize("note", ["", "今天天气不错", "头痛", "纳可，眠可，二便调，舌淡红苔薄白"])
def test_nothing_is_concluded_on_nothing(judge, note):
    result = judge(note)
    assert (result.conclusion, result.licensed, result.confidence) == ((), False, 0)


def test_nothing_is_concluded_when_no_candidate_fits(judge):
    result = judge(notes.BLADDER_HEAT, candidates=("风寒束表", "肺阳虚", "不知所云"))
    assert result.conclusion == ()
    assert result.final_line == "[Final Syndrome]: "


def test_the_rivals_include_the_diseases_own_differentials(judge, pack):
    rows = {row.candidate for row in judge(notes.HEART_AND_SPLEEN).matrix}
    assert len(rows & {each.syndrome for each in pack.diseases["不寐"].presentations}) >= 5


def test_every_rival_has_some_support(judge):
    for each in judge(notes.WIND_COLD).matrix:
        assert any(cell.verdict == "support" for cell in each.cells)


def test_retrieving_first_gives_the_same_result(differentiator, case):
    read = case(notes.LIVER_YANG)
    retrieved = read.model_copy(update={"retrieved": differentiator.candidates(read)})
    assert differentiator.differentiate(retrieved) == differentiator.differentiate(read)


def test_given_candidates_keep_their_spelling_in_any_order(judge):
    given = ("肝火擾心證", "心脾兩虛證", "肝火擾心證", "痰热内扰")
    result = judge(notes.HEART_AND_SPLEEN, candidates=given)
    assert result.conclusion == ("心脾兩虛證",)
    assert sorted(each.candidate for each in result.matrix) == sorted(set(given))
    assert judge(notes.HEART_AND_SPLEEN, candidates=given[::-1]) == result


def test_a_phrase_without_a_standard_is_judged_by_its_elements(judge):
    result = judge(notes.LIVER_YANG, task="pathogenesis", candidates=("风阳升腾上扰", "中州失运"))
    assert result.conclusion == ("风阳升腾上扰",)
    assert any(cell.entry.startswith("elements/") for cell in result.matrix[0].cells)


def test_the_clinicians_own_candidate_is_judged_and_opposed(differentiator, case):
    read = case(notes.BLADDER_HEAT, also=("脾肾阳虚",))
    added = row(differentiator.differentiate(read), "脾肾阳虚")
    assert not added.compatible
    assert {"舌红", "苔黄"} <= terms(read, added, "oppose")


def test_cold_and_heat_together_support_a_combined_syndrome(differentiator, case):
    note = "胃脘灼痛，口苦，口臭，畏寒肢冷，便溏，喜温，苔黄"
    read = case(note, candidates=("寒热错杂", "胃火炽盛", "脾胃阳虚", "肝郁气滞"))
    combined = row(differentiator.differentiate(read), "寒热错杂")
    assert combined.compatible
    assert {"苔黄", "畏寒"} <= terms(read, combined, "support")


def test_a_secondary_syndrome_explains_what_the_main_one_leaves(judge):
    main, secondary = judge(notes.TWO_SYNDROMES).conclusion
    assert main == "肝胃不和"
    assert "阳虚" in secondary


@pytest.mark.parametrize("told", ["无盗汗", "其母盗汗", "盗汗已消失"])
def test_only_the_patients_present_findings_support(differentiator, case, told):
    read = case(f"失眠，心烦，五心烦热，舌红少苔。{told}。", candidates=("阴虚火旺",))
    assert "盗汗" in {finding.term for finding in read.findings}
    assert "盗汗" not in terms(read, differentiator.differentiate(read).matrix[0], "support")


@pytest.mark.parametrize(("site", "raised"), [("左寸", "血虚在心"), ("左关", "血虚在肝")])
def test_a_pulse_position_is_evidence_of_location(without_casebook, case, site, raised):
    def scores(pulse):
        read = case(f"面色无华，唇甲色淡，{pulse}", candidates=("血虚在心", "血虚在肝"))
        return {row.candidate: row.score for row in without_casebook.differentiate(read).matrix}

    plain, located = scores("脉细"), scores(f"脉{site}细")
    assert [name for name in plain if located[name] > plain[name]] == [raised]


def test_saying_a_thing_twice_adds_nothing(judge):
    assert judge(notes.WIND_COLD + "无汗，脉浮紧。").matrix == judge(notes.WIND_COLD).matrix


def test_the_clinician_can_change_the_disease(judge):
    assert judge(notes.HEART_AND_SPLEEN, disease="心悸").diseases == ("心悸",)


@pytest.mark.parametrize(
    ("who", "disease"),
    [("男，40岁。", "水肿"), ("男，6岁。", "小儿水肿"), ("女，28岁，孕7月。", "子肿")],
)
def test_the_disease_depends_on_the_patient(judge, who, disease):
    assert judge(f"{who}浮肿1周，食少便溏，乏力，舌淡胖苔白，脉缓。").diseases[0] == disease


def test_a_general_picture_raises_no_disease_without_its_complaint(judge):
    assert "癌病" not in judge("头晕，面色萎黄，神疲乏力，气短，唇甲色淡，舌淡，脉细弱").diseases


def test_no_disease_is_named_for_signs_that_its_syndrome_has_anywhere(judge):
    assert "鼻衄" not in judge("头晕，耳鸣，腰酸，盗汗，舌红，脉细数").diseases


@pytest.mark.parametrize(
    "note", ["头痛3天，食少，腹胀，乏力，口干，苔白", "咳嗽1周，有痰，咽痛，乏力，胸闷"]
)
def test_a_second_look_does_not_license_a_muddled_case(judge, note):
    result = judge(note)
    assert (result.reexamined, result.licensed) == (True, False)


def test_a_nature_that_nothing_shows_keeps_confidence_low(judge):
    assert judge("感冒2天，发热，恶风，头痛，鼻塞，咳嗽，喷嚏，苔薄，脉浮").confidence < 0.7


def test_every_cell_has_its_reasons_and_its_entry(judge):
    for cell in (cell for each in judge(notes.PAINFUL_PERIODS).matrix for cell in each.cells):
        assert cell.reason
        assert cell.reason_en.isascii()
        assert cell.entry.split("/")[0] in {
            "syndromes",
            "diseases",
            "elements",
            "skills",
            "anchors",
        }


def test_the_chain_runs_from_examinations_to_syndrome(judge):
    chain = {step.stage: step.text for step in judge(notes.WIND_COLD).chain}
    assert list(chain) == ["examinations", "principles", "nature", "location", "syndrome"]
    assert (chain["principles"], chain["syndrome"]) == ("表、寒、实", "风寒束表")


def test_a_stored_result_replays(differentiator, judge):
    stored = Differentiation.model_validate_json(judge(notes.TWO_SYNDROMES).model_dump_json())
    again = differentiator.replay(stored.matrix, stored.selection)
    assert dict(again).items() <= dict(stored).items()


class Agreeable:
    """A judge that supports every candidate."""

    def __init__(self):
        self.calls = []

    def verdicts(self, case, candidates, earlier=()):
        self.calls.append(len(earlier))
        first = case.findings[0].id
        cell = Cell(
            finding=first, verdict="support", weight=1, key=True, reason="是", reason_en="yes"
        )
        return Verdicts(cells=dict.fromkeys(candidates, (cell,)), judge="model")


def test_any_judge_is_asked_again_once_and_then_left_provisional(pack, case):
    other = Agreeable()
    result = Differentiator(pack, other).differentiate(case("头痛", candidates=("甲", "乙", "丙")))
    assert other.calls == [0, 3]
    assert (result.reexamined, result.licensed, result.judge) == (True, False, "model")


def test_kappa_is_the_share_that_must_fall(pack, case):
    read = case(notes.WIND_COLD, candidates=("风寒束表", "膀胱湿热"))
    assert Differentiator(pack, kappa=0.5).differentiate(read).licensed
    assert not Differentiator(pack, kappa=0.75).differentiate(read).licensed
