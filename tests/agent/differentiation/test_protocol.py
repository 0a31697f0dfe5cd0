import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.differentiation.protocol import decide, replay
from agent.differentiation.records import Cell, Selection


def cell(finding, weight, key=True):
    verdict = "support" if weight > 0 else "oppose" if weight else "irrelevant"
    return Cell(
        finding=finding, verdict=verdict, weight=abs(weight), key=key, reason="因", reason_en="why"
    )


@pytest.fixture(scope="module")
def say(pack):
    return pack.messages("differentiation")


@st.composite
def matrices(draw):
    weights = st.sampled_from([-2, -1, -0.1, 0, 0.1, 0.2, 1, 3])
    rows = st.dictionaries(st.sampled_from("abcdef"), st.tuples(weights, st.booleans()))
    drawn = draw(st.dictionaries(st.sampled_from("甲乙丙丁戊己"), rows))
    return {name: [cell(f, *value) for f, value in row.items()] for name, row in drawn.items()}


selections = st.builds(
    Selection,
    kappa=st.sampled_from([0.25, 0.5, 0.75]),
    fresh=st.integers(0, 2),
    cutoff=st.sampled_from([0, 0.3]),
    answers=st.sampled_from([None, 1.6, 2.6]),
)


@given(matrices(), selections)
def test_the_rules_hold_for_any_cells(say, cells, selection):
    decision = decide(cells, selection, say)
    standing = [row.candidate for row in decision.matrix if row.compatible]
    for row in decision.matrix:
        supporting = [c for c in row.cells if c.verdict == "support"]
        against = sum(c.weight for c in row.cells if c.verdict == "oppose")
        assert row.score == pytest.approx(sum(c.weight for c in supporting) - against, abs=1e-6)
        assert row.compatible == (row.score > 0 and any(c.key for c in supporting))
        assert (row.note is None) == (row.candidate in decision.conclusion)
    assert set(decision.conclusion) <= set(standing)
    assert list(decision.conclusion[:1]) == standing[:1]
    fallen = len(cells) - len(standing)
    assert decision.licensed == (bool(standing) and fallen >= selection.kappa * len(cells))


@given(matrices(), selections)
def test_order_changes_nothing_and_a_replay_agrees(say, cells, selection):
    decision = decide(cells, selection, say)
    assert decide(dict(reversed(cells.items())), selection, say) == decision
    assert replay(decision.matrix, selection, say) == decision


def test_a_replay_trusts_only_the_cells(say):
    decision = decide({"甲": [cell("a", 2)], "乙": [cell("a", -1)]}, Selection(), say)
    forged = [row.model_copy(update={"score": 9, "compatible": True}) for row in decision.matrix]
    assert replay(forged, Selection(), say) == decision


def test_ties_break_by_name(say):
    decision = decide({"b": [cell("x", 1)], "a": [cell("x", 1)]}, Selection(), say)
    assert decision.final_line == "[Final Syndrome]: a;b"


def test_a_row_with_findings_of_its_own_goes_before_a_stronger_copy(say):
    cells = {
        "main": [cell("a", 3), cell("b", 3)],
        "copy": [cell("a", 2), cell("b", 3)],
        "other": [cell("c", 1), cell("d", 1)],
    }
    decision = decide(cells, Selection(fresh=2), say)
    assert decision.conclusion == ("main", "other")
    assert "main" in decision.matrix[1].note


@pytest.mark.parametrize(("second", "concluded"), [(9, 2), (3, 1)])
def test_a_second_row_joins_only_if_it_raises_the_expected_score(say, second, concluded):
    cells = {"甲": [cell("a", 10)], "乙": [cell("b", second)], "丙": [cell("c", 2)]}
    assert len(decide(cells, Selection(answers=1.6), say).conclusion) == concluded
