import pytest

from agent.differentiation import statistics
from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Cell, Verdicts
from agent.differentiation.workup import Knowledge
from knowledge.messages import Text
from tests.agent.differentiation import notes


class Scripted:
    def __init__(self, weights):
        self.weights = weights

    def verdicts(self, case, candidates, earlier=()):
        cells = tuple(
            Cell(
                finding=finding.id,
                verdict="support" if self.weights[finding.term] > 0 else "oppose",
                weight=abs(self.weights[finding.term]),
                key=True,
                reason="因",
                reason_en="why",
            )
            for finding in case.findings
            if finding.term in self.weights
        )
        return Verdicts(cells=dict.fromkeys(candidates, cells))


@pytest.mark.parametrize(
    ("candidate", "weights", "stands"),
    [
        ("脾气虚", {"乏力": 1, "苔厚": -2}, True),
        ("脾气虚", {"乏力": 1, "苔厚": -1, "脉数": -1}, False),
        ("肝火上炎", {"乏力": 1, "苔厚": -2}, False),
        ("血瘀", {"舌紫": 1}, False),
        ("血瘀", {"舌紫": 1, "刺痛": 1}, True),
    ],
)
def test_one_sign_neither_fells_nor_establishes(pack, case, candidate, weights, stands):
    read = case("乏力，刺痛，舌紫苔厚，脉数", candidates=(candidate,))
    [row] = Differentiator(pack, Scripted(weights)).differentiate(read).matrix
    assert row.compatible == stands


def test_an_overruled_cell_names_the_rule(pack, case):
    read = case("乏力，苔厚", candidates=("脾气虚",))
    [row] = Differentiator(pack, Scripted({"乏力": 1, "苔厚": -2})).differentiate(read).matrix
    assert (row.cells[1].verdict, row.cells[1].entry) == (
        "irrelevant",
        "anchors/苔厚一项不足以排除虚证",
    )


@pytest.fixture(scope="module")
def local_anchor():
    samples = [({"呵欠", "头痛"}, {"痰"})] * 12 + [({"头痛"}, {"寒"})] * 48
    return statistics.count(samples, ["project"], Text("本诊所", "This clinic"))


def test_counting_keeps_only_signs_that_tell(local_anchor):
    assert local_anchor.sample_size == 60
    assert dict(local_anchor.elements["痰"]) == {"cases": 12, "signs": {"呵欠": (12, 12)}}


def test_a_clinics_own_anchor_gives_cells_with_sample_and_prior(pack, case, local_anchor):
    read = case("呵欠，痰多", candidates=("痰浊",))
    shipped, local = (
        Differentiator(pack, anchor=anchor).differentiate(read).matrix[0]
        for anchor in (None, local_anchor)
    )
    [cell] = [cell for cell in local.cells if cell.entry == "anchors/statistics"]
    assert local.score > shipped.score
    assert not cell.key
    assert all(part in cell.reason for part in ("60", "12/12", "20%", "有偏"))


def test_the_shipped_anchor_changes_scores(pack, case, judge):
    empty = statistics.count([({"头痛"}, {"寒"})], ["project"], Text("无", "None"))
    without = Differentiator(pack, anchor=empty).differentiate(case(notes.BLADDER_HEAT))
    assert without.matrix[0].score != judge(notes.BLADDER_HEAT).matrix[0].score


def test_the_briefing_carries_both_anchors(pack, differentiator, case):
    briefing = differentiator.briefing(case(notes.BLADDER_HEAT), ["膀胱湿热"])
    knowledge = Knowledge(pack)
    assert knowledge.theory[0].name in briefing.theory
    assert knowledge.anchor.bias in briefing.statistics
