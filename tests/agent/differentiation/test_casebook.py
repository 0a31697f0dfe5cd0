import re

import pytest

from agent.differentiation.casebook.traits import of_conclusion, of_record
from agent.differentiation.casebook.vectors import FILE, read_fit
from agent.differentiation.mentions import build_mention_reader
from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.schema.element import Hints, Manifestation

DIZZY = "男，68岁。高血压十年，眩晕头胀，面红，急躁易怒，舌红，脉弦"


@pytest.fixture(scope="module")
def traits(differentiator, case, pack):
    mentions = pack.compiled(build_mention_reader)
    return lambda text: of_record(differentiator.knowledge.work_up(case(text)), mentions.read(text))


def factors(result):
    """By candidate, what its first cell says that the casebook did."""
    said = {
        r.candidate: re.search(r"×([\d.]+)：模型撰写", r.cells[0].reason) for r in result.matrix
    }
    return {name: float(match[1]) if match else 1.0 for name, match in said.items()}


@pytest.mark.parametrize(
    ("note", "root", "near_miss"),
    [
        (DIZZY, "水不涵木", "肝胆湿热"),
        ("女，30岁。经行淋漓二十日不净，色淡，神疲，舌淡，脉细弱", "冲任不固", "卫表不固"),
        ("男，66岁。胃脘痛二十年，痛处不移，入夜尤甚，舌暗，脉涩", "久痛入络", "瘀阻脑络"),
        ("男，3岁。高热两日，突然抽搐，两目上视，舌红苔黄，脉数", "引动肝风", "血虚生风"),
        (
            "Male, 68. Dizziness, red face, irritability, red tongue, wiry pulse.",
            "肝阳上亢",
            "心火上炎",
        ),
    ],
)
def test_it_raises_what_physicians_infer_above_a_near_miss(judge, note, root, near_miss):
    factor = factors(judge(note, candidates=(root, near_miss), task="pathogenesis"))
    assert factor[root] > 1.2 * max(1, factor[near_miss])


def test_a_row_names_the_findings_behind_its_factor_and_says_who_wrote_the_cases(judge):
    first, last = (row.cells[0] for row in judge(DIZZY, candidates=("肝阳上亢", "肺热")).matrix)
    named = re.search("模型撰写的医案中，见(.+?)者较多作此结论", first.reason)[1].split("、")
    assert len(named) == 3
    assert {"眩晕", "头晕", "高血压"} & set(named)
    assert re.search("model-written cases with [a-z ,]+ conclude this more often", first.reason_en)
    assert "较少作此结论" in last.reason
    against = re.search("cases with (.+?) conclude this less often", last.reason_en)[1].split(", ")
    assert len(set(against)) == len(against) == 3


def test_it_leaves_the_judges_own_rivals_alone(differentiator, without_casebook, case):
    assert differentiator.differentiate(case(DIZZY)) == without_casebook.differentiate(case(DIZZY))


def test_it_makes_no_finding_support_a_row_or_become_key(differentiator, without_casebook, case):
    def verdicts(judge):
        read = case(DIZZY, candidates=("水不涵木", "肾精不足", "年高体衰"))
        cells = judge._judge.verdicts(read, read.candidates).cells
        return {(name, c.finding, c.verdict, c.key) for name in cells for c in cells[name]}

    assert verdicts(differentiator) == verdicts(without_casebook) != set()


@pytest.mark.parametrize("clause", ["不恶寒", "无恶寒", "其母恶寒", "既往曾有恶寒，已愈"])
def test_the_words_of_a_finding_that_is_not_there_are_no_traits(traits, clause):
    assert {"character:寒", "finding:恶寒"} <= traits("咳嗽，恶寒").keys()
    assert not {"character:寒", "finding:恶寒"} & traits(f"咳嗽。{clause}").keys()


def test_repeating_a_note_says_no_more(traits):
    assert traits(f"{DIZZY}。{DIZZY}") == pytest.approx(traits(DIZZY))


def test_script_and_a_closing_character_do_not_change_a_conclusion(differentiator):
    knowledge = differentiator.knowledge
    assert of_conclusion("肝腎陰虛證", knowledge) == of_conclusion("肝肾阴虚", knowledge)


def test_a_phrase_that_the_casebook_cannot_read_gains_nothing(pack):
    assert not read_fit(pack).conclusions.sum({"word:no such word": 1.0}).any()


def test_the_fit_names_only_what_the_pack_has(pack, differentiator):
    elements, fit = differentiator.knowledge.elements, read_fit(pack)
    tables = {
        **dict.fromkeys(("finding", "complaint"), pack.findings),
        **dict.fromkeys(("credit", "shown", "element"), elements),
        "disease": pack.diseases,
        "manifestation": pack.entries("manifestations", Manifestation),
        "mention": {each.name for each in pack.document("wording/mentions.yaml", Hints).mentions},
    }
    named = [trait.split(":", 1) for trait in (*fit.records.traits, *fit.conclusions.traits)]
    assert {kind for kind, _ in named} >= tables.keys()
    assert [name for kind, name in named if kind in tables and name not in tables[kind]] == []


@pytest.mark.parametrize(
    "damage",
    [None, lambda b: b"", lambda b: b[:-30], lambda b: b[:200] + b"\xff" * 500 + b[700:]],
    ids=["missing", "empty", "cut", "overwritten"],
)
def test_a_missing_or_damaged_fit_is_refused_by_name(pack, tmp_path, damage):
    if damage:
        (tmp_path / FILE).parent.mkdir()
        (tmp_path / FILE).write_bytes(damage((pack.root / FILE).read_bytes()))
    with pytest.raises(PackError, match=r"casebook\.npz: it is missing or damaged"):
        read_fit(Pack(tmp_path / "cache", tmp_path))
