import json

import pytest
from click.testing import CliRunner

from agent.differentiation.differentiator import Differentiator
from agent.planning.planner import Planner
from evaluation.accuracy import anchor, calibration, measures, sets
from evaluation.accuracy.__main__ import main
from evaluation.accuracy.interview import Interviewer
from knowledge.reader.notes import NoteReader
from safety.prescription.checker import Checker
from tests.agent.differentiation import notes


@pytest.fixture(scope="module")
def score(pack):
    reader, differentiator = NoteReader(pack), Differentiator(pack)
    planner = Planner(pack, Checker(pack))
    return lambda item: measures.score(
        item, measures.case_of(item, reader), differentiator, planner
    )


def item(asks, answers, options=(), text=notes.HEART_AND_SPLEEN, part="dev"):
    return sets.Item(text, asks, frozenset(answers), part, options)


def test_a_missed_answer_halves_the_score(score):
    options = ("心脾两虚", "膀胱湿热", "风寒束表")
    scores = score(item("syndrome", options[:2], options))
    assert scores == {"syndrome score": 0.5, "syndrome first": True}


@pytest.mark.parametrize(("formula", "hit"), [("归脾汤", True), ("麻黄汤", False)])
def test_a_formula_is_scored_without_candidates(score, formula, hit):
    assert score(item("formula", [formula])) == {"formula first": hit, "formula in three": hit}


def test_three_cases_in_ten_are_held_out(pack, tmp_path):
    row = {"Medical Record ID": "1", "Clinical Data": "头痛"}
    for task in ("TCM Syndrome", "TCM Pathogenesis"):
        row |= {f"Options of {task}": "A:气虚;B:血虚", f"Answers of {task}": "B"}
    path = tmp_path / "train.json"
    path.write_text(json.dumps([row] * 10))
    items = [each for each in sets.tcmeval(path, pack) if each.asks == "syndrome"]
    assert [number for number, each in enumerate(items) if each.part == "held-out"] == [2, 5, 8]
    assert items[0].answers == {"血虚"}


def test_the_anchor_counts_no_held_out_case(pack):
    items = [item("syndrome", ["心血虚"]), item("syndrome", ["肾阳虚"], part="held-out")]
    [(terms, elements)] = anchor.samples(items, pack)
    assert "心悸" in terms
    assert elements == {"心", "血虚"}


def test_a_simulated_visit_reaches_the_formula_by_its_questions(pack):
    asked = item(
        "formula", ["柴胡疏肝散"], text="胃痛，胃脘胀痛，嗳气，情志不畅加重，善太息，胁痛，脉弦"
    )
    record = measures.case_of(asked, NoteReader(pack))
    scores = Interviewer(pack, Differentiator(pack)).score(asked, record)
    assert scores["6 by gain"] == scores["whole record"] == 1
    assert scores["6 difference"] == 1 - scores["6 by fixed order"]


def test_a_summary_gives_the_mean_inside_its_interval():
    [line] = measures.summarise({"score": value} for value in [0, 1, 1, 1] * 10)
    name, mean, low, high, count = line.replace("[", "").replace("]", "").replace(",", "").split()
    assert (name, mean, count) == ("score", "0.750", "n=40")
    assert 0.55 < float(low) < 0.75 < float(high) < 0.95


def test_cross_validation_never_scores_a_case_with_its_own_choice():
    scores = {"lucky once": [9, 0, 0, 0, 0], "steady": [1, 1, 1, 1, 1]}
    assert calibration.cross_validated(scores) == [1, 0, 0, 0, 0]


def test_a_file_of_another_kind_is_refused(tmp_path):
    path = tmp_path / "other.json"
    path.write_text('[{"id": 1}]')
    result = CliRunner().invoke(main, ["tcmeval", str(path)])
    assert result.exit_code == 2
    assert "is not the tcmeval set" in result.output
