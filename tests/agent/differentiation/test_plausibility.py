import pytest

from agent.differentiation.mentions import build_mention_reader
from knowledge.schema.element import Element, Hints, Manifestation

WEAK = "神疲乏力，气短懒言，自汗，舌淡，脉弱"


def scores(result):
    return {row.candidate: row.score for row in result.matrix}


def lead(result):
    """The first candidate's score over the second's, in the order of their names."""
    first, second = (score for _, score in sorted(scores(result).items()))
    return first / second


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
        assert set(each.source) <= set(pack.sources), each.name
