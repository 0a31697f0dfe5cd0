import math
import re
from typing import get_args

import pytest

from agent.differentiation.mentions import build_mention_reader
from knowledge.schema.element import Element, Hints, Manifestation
from knowledge.schema.judging import CheckName

WEAK = "神疲乏力，气短懒言，自汗，舌淡，脉弱"


#: Every check has something to say about one of these.
CHILLED = f"慢性肾炎五年。{WEAK}，畏寒肢冷，水肿"
MIXED = ("肾阳虚水肿", "肝火上炎", "精关不固")


def scores(result):
    return {row.candidate: row.score for row in result.matrix}


def lead(result):
    """The first candidate's score over the second's, in the order of their names."""
    first, second = (score for _, score in sorted(scores(result).items()))
    return first / second


@pytest.mark.parametrize("name", get_args(CheckName))
def test_each_check_changes_a_score(differentiator, with_checks, case, name):
    read = case(CHILLED, candidates=MIXED)
    without = with_checks(**{name: 0}).differentiate(read)
    assert scores(without) != scores(differentiator.differentiate(read))


def test_the_factors_that_a_row_shows_are_all_that_the_checks_did(
    differentiator, with_checks, case
):
    read = case(CHILLED, candidates=MIXED)
    unchecked = with_checks(**dict.fromkeys(get_args(CheckName), 0))
    plain = scores(unchecked.differentiate(read))
    for row in differentiator.differentiate(read).matrix:
        factors = re.findall(r"全行×([\d.]+)：", row.cells[0].reason)
        assert re.findall(r"Whole row x([\d.]+): ", row.cells[0].reason_en) == factors != []
        shown = plain[row.candidate] * math.prod(map(float, factors))
        assert row.score == pytest.approx(shown, abs=0.01)


def test_a_textbook_fit_counts_for_less_in_a_pathogenesis(judge):
    syndrome, pathogenesis = (
        judge(WEAK, candidates=("气虚",), task=task).matrix[0].score
        for task in ("syndrome", "pathogenesis")
    )
    assert syndrome > pathogenesis


def test_a_row_says_what_the_record_named_and_what_the_patient_lacks(judge):
    reasons = {r.candidate: r.cells[0].reason for r in judge(CHILLED, candidates=MIXED).matrix}
    assert "病历提到慢性肾炎" in reasons["肾阳虚水肿"]
    assert "没有精关不固的表现，如遗精" in reasons["精关不固"]


@pytest.mark.parametrize(
    ("phrase", "mechanism", "sign"),
    [
        ("筋骨失于濡养", "筋脉失养", "拘挛"),
        ("邪气壅阻于肺", "肺失宣降", "咳嗽"),
        ("清窍失荣", "脑失所养", "健忘"),
        ("胃气失于和降", "胃失和降", "呃逆"),
    ],
)
def test_a_promised_sign_supports_its_mechanism_however_worded(judge, phrase, mechanism, sign):
    [row] = judge(f"{sign}，{WEAK}", candidates=(phrase,), task="pathogenesis").matrix
    [cell] = [cell for cell in row.cells if cell.finding == "1.1"]
    assert cell.key
    assert f"{mechanism}的表现" in cell.reason


def test_every_word_of_the_mentions_gives_its_hints(pack):
    reader = pack.compiled(build_mention_reader)
    for each in pack.document("wording/mentions.yaml", Hints).mentions:
        assert each.usual or each.often, each.name
        for word in each.words:
            assert set(reader.read(f"患{word}").hints) >= {*each.usual, *each.often}, word


def test_a_usual_element_gains_more_than_one_that_is_only_often_assigned(pack):
    mentions = pack.compiled(build_mention_reader).read("肝硬化三年")
    assert mentions.hint("血瘀") > mentions.hint("肾") > mentions.hint("肺") == 0


def test_a_promised_manifestation_that_is_absent_costs(judge):
    # Both notes point to the sinews, and only one shows them failing.
    both = ("气虚", "气虚而筋脉失用")
    without = scores(judge(f"{WEAK}，骨痛", candidates=both))
    shown = scores(judge(f"{WEAK}，屈伸不利", candidates=both))
    assert shown[both[1]] / shown[both[0]] > 1.15 * without[both[1]] / without[both[0]]


def test_a_western_diagnosis_points_to_its_organ(judge):
    both = ("心气虚", "肺气虚")
    plain = lead(judge(WEAK, candidates=both))
    assert lead(judge(f"二尖瓣风心病十年。{WEAK}", candidates=both)) > plain
    assert lead(judge(f"慢性支气管炎十年。{WEAK}", candidates=both)) < plain


@pytest.mark.parametrize("clause", ["否认肝炎病史", "无肝炎史", "肝功能正常", "其父患肝硬化"])
def test_a_disowned_diagnosis_hints_at_nothing(pack, clause):
    mentions = pack.compiled(build_mention_reader).read(f"患肾炎，{clause}。")
    assert mentions.hint("肾") > 0
    assert (mentions.hint("肝"), mentions.echo("肝")) == (0, {})


def test_a_particle_is_no_echo(pack):
    assert set(pack.compiled(build_mention_reader).read("胁痛而不寐").echo("胁络不和而痛")) == {
        "胁",
        "痛",
    }


def test_a_hint_alone_makes_no_row_stand(judge):
    result = judge(f"慢性胆囊炎。{WEAK}", candidates=("胆热", "气虚"))
    assert result.conclusion == ("气虚",)


def test_an_organ_of_the_other_sex_falls(judge):
    note = "，35岁。小腹刺痛，痛有定处，舌紫暗，脉涩"
    assert judge(f"女{note}", candidates=("瘀阻胞宫",)).conclusion
    row = judge(f"男{note}", candidates=("瘀阻胞宫",)).matrix[0]
    assert not row.compatible
    assert "性别" in row.note


def test_the_tables_name_only_findings_elements_and_sources(pack):
    hints = pack.document("wording/mentions.yaml", Hints)
    hinted = {name for each in hints.mentions for name in (*each.usual, *each.often)}
    assert hinted <= set(pack.entries("elements", Element))
    words = [word for each in hints.mentions for word in each.words]
    assert len(words) == len(set(words))
    assert set(hints.source) <= set(pack.sources)
    for each in pack.entries("manifestations", Manifestation).values():
        assert set(each.signs) <= set(pack.findings), each.name
        assert bool(each.subjects) == bool(each.predicates), each.name
        assert set(each.source) <= set(pack.sources), each.name
