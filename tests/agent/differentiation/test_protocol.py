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
    answers=st.sampled_from([(), (1.0,), (0.2, 0.4, 0.3, 0.1)]),
    even=st.sampled_from([None, 1.0]),
    overlap=st.sampled_from([0, 1.8]),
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


def concluded(say, *rows, **settings):
    """The names are 0, 1 and so on. A row is a finding and its weight."""
    cells = {str(number): [cell(*row)] for number, row in enumerate(rows)}
    selection = Selection(**{"answers": (0.4, 0.5, 0.1), "sharpness": 3, "even": 1} | settings)
    return "".join(decide(cells, selection, say).conclusion)


WEAK = [(finding, 0.6) for finding in "uvwxyz"]


@pytest.mark.parametrize(("second", "expected"), [(2.5, "01"), (0.9, "0")])
@pytest.mark.parametrize("first", [3, 30])
def test_a_second_row_joins_on_its_own_evidence_however_far_the_first_leads(
    say, first, second, expected
):
    assert concluded(say, ("a", first), ("b", second), *WEAK) == expected


def test_a_row_on_the_same_findings_gives_way_to_one_on_its_own(say):
    rows = ("a", 9), ("a", 2.2), ("b", 2), *WEAK
    assert concluded(say, *rows, limit=2) == "01"
    assert concluded(say, *rows, limit=2, overlap=2) == "02"


def test_among_near_rivals_a_second_row_needs_more(say):
    assert concluded(say, ("a", 12), ("b", 4), ("c", 0.6), ("d", 0.6)) == "01"
    assert concluded(say, ("a", 12), ("b", 4), ("c", 3.5), ("d", 3)) == "0"


@pytest.mark.parametrize("scale", [0.01, 1, 100])
def test_with_no_even_score_the_scale_of_the_weights_changes_nothing(say, scale):
    rows = [
        (finding, scale * weight)
        for finding, weight in {"a": 10, "b": 9, "c": 3, "d": 2, "e": 1}.items()
    ]
    assert concluded(say, *rows, even=None) == "01"
