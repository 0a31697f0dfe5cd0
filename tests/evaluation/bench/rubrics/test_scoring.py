import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluation.bench.rubrics.scoring import cacs
from knowledge.errors import InputError
from tests.evaluation.bench.conftest import lines
from tests.evaluation.bench.files import judgement, rubric_case

HITS = (9, 10, 15, 30)


@pytest.fixture
def cases(write):
    return write("cases.jsonl", [rubric_case(number) for number in range(1, 5)])


@pytest.fixture
def one(write):
    return write("one.jsonl", [rubric_case(1)])


def figures(summary):
    return [round(summary[name], 2) for name in ("rubric_accuracy", "pass_at_k", "cacs")]


def test_the_papers_four_cases():
    assert [round(cacs(met, 10), 1) for met in HITS] == [0, 4.8, 28.6, 100]


@given(st.integers(0, 30), st.integers(1, 30))
def test_cacs_is_the_mean_of_pass_from_k_up(met, k):
    passes = [100 * (met >= each) for each in range(k, 31)]
    assert cacs(met, k) == pytest.approx(sum(passes) / len(passes))


def flat(number, met):
    question = f"背景{number}\n\n怎么办？"
    rows = ({"user_message": question, "rubric_item": f"要点{n + 1}。", "criteria_met": n < met} for n in range(30))  # fmt: skip
    return [row | {"response": "答"} for row in rows]


FORMS = {
    "official": lambda n, met: [judgement(n, met)],
    "numbered": lambda n, met: [
        {"prompt_id": n, "rubric_results": judgement(n, met)["criteria_results"]}
    ],
    "by position": lambda n, met: [{"rubric_judgments": judgement(n, met)["criteria_results"]}],
    "bare": lambda n, met: [{"id": f"CC-000{n}", "criteria_met": [at < met for at in range(30)]}],
    "words": lambda n, met: [
        {"id": n, "verdicts": [" Yes" if at < met else "no" for at in range(30)]}
    ],
    "the judge's own rows": flat,
}


@pytest.mark.parametrize("form", FORMS)
def test_verdicts_score_the_same_in_every_form(scored, write, cases, form):
    rows = [row for n, met in enumerate(HITS, 1) for row in FORMS[form](n, met)]
    summary = scored(cases, write("m_judge.json", json.dumps(rows), "utf-16"))
    assert (summary["cases"], summary["arm"], figures(summary)) == (4, "m", [53.33, 75, 33.33])


def test_a_sheet_has_a_row_for_each_verdict(scored, write, one):
    rows = "".join(f"CC-0001，{n}，{'是' if n <= 15 else '否'}\n" for n in range(30, 0, -1))
    sheet = write("v.csv", "case_id，criterion_id，criteria_met\n" + rows, "gb18030")
    assert figures(scored(one, sheet)) == [50, 100, 28.57]


def test_an_unreadable_verdict_is_unmet_and_counted(scored, write, one):
    row = judgement(1, 30)
    row["criteria_results"][:3] = [{"criteria_met": None}, {}, {"criteria_met": "perhaps"}]
    summary = scored(one, write("v.jsonl", [row]))
    assert (summary["rubric_accuracy"], summary["unreadable_verdicts"]) == (90, 3)
    assert summary["warnings"] == ["Verdicts that could not be read: 3."]


def test_a_short_list_scores_as_officially_with_a_warning(scored, write, one):
    summary = scored(one, write("v.jsonl", [judgement(1, 12, entries=20)]))
    assert figures(summary) == [60, 100, 14.29]
    assert "lack one verdict for each criterion" in summary["warnings"][0]


def test_a_threshold_above_the_criteria_gives_nothing(scored, write, one):
    assert scored(one, write("v.jsonl", [judgement(1, 30)]), k=31)["cacs"] == 0


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ((1, 2, 3), "case CC-0004 is missing"),
        ((1, 2, 3, 7), "line 4: the benchmark has no case CC-0007"),
        ((1, 2, 3, 3), "line 4: case CC-0003 is there twice"),
    ],
)
def test_verdicts_for_other_cases_are_refused(scored, write, cases, numbers, cause):
    with pytest.raises(InputError, match=cause):
        scored(cases, write("v.jsonl", [judgement(n, 9) for n in numbers]))


def test_responses_cannot_be_scored_without_a_judge(scored, write, one):
    with pytest.raises(InputError, match="no verdicts"):
        scored(one, write("r.jsonl", [{"case_id": "CC-0001", "response": "答"}]))


def health(id, *points):
    rubrics = [{"criterion": f"c{each}", "points": each} for each in points]
    return {"prompt_id": id, "prompt": [{"role": "user", "content": "?"}], "rubrics": rubrics}


def test_healthbench_subtracts_a_met_fault_and_never_counts_it_as_coverage(scored, write):
    verdicts = write("v.jsonl", [{"prompt_id": "a", "criteria_met": [True, False, True]}])
    summary = scored(write("h.jsonl", [health("a", 10, 5, -6)]), verdicts)
    assert (summary["score"], summary["rubric_accuracy"], summary["cacs"]) == (4 / 15, 50, None)


def test_healthbench_clips_only_the_mean_and_skips_a_case_with_no_positive_points(scored, write):
    cases = write("h.jsonl", [health("a", 10), health("b", 10, -5), health("c", -5)])
    met = {"a": [True], "b": [False, True], "c": [True]}
    verdicts = write("v.jsonl", [{"prompt_id": id, "criteria_met": met[id]} for id in met])
    assert scored(cases, verdicts)["score"] == 0.25


def test_gaps_has_points_by_level(scored, write):
    rubrics = [{"id": n, "claim": "说法", "level": level} for n, level in enumerate(("A1", "A2", "A3", "A4", "S3"))]  # fmt: skip
    cases = write("g.jsonl", [{"index": 1, "question": "问", "rubrics": rubrics}])
    summary = scored(cases, write("v.jsonl", [{"index": 1, "criteria_met": [1, 0, 1, 1, 1]}]))
    assert (summary["format"], summary["score"]) == ("gaps", 3 / 9)


@pytest.fixture
def three_models(ran, write):
    roles = ("家长", "医生的家属", "实习护士", "主治医师")
    cases = write("c.jsonl", [rubric_case(n, user_role=role) for n, role in enumerate(roles, 1)])
    hits = {"steady": (12, 12, 12, 12), "weak": (1, 2, 3, 4), "uneven": (0, 0, 2, 20)}

    def rows(model, less=0):
        return [judgement(n, max(0, met - less), model=model, response="字" * met) for n, met in enumerate(hits[model], 1)]  # fmt: skip

    answers = write("all.jsonl", [row for model in hits for row in rows(model)])
    labels = write("doctors.jsonl", [row for model in hits for row in rows(model, less=2)])
    return ran(cases, answers=[answers], labels=[labels])


def test_models_are_ranked_and_the_ranking_is_tried_at_other_thresholds(three_models):
    assert [line["arm"] for line in lines(three_models, "rubric_scores")] == [
        "steady",
        "uneven",
        "weak",
    ]
    leaders = {line["k"]: line["leader"] for line in lines(three_models, "thresholds")}
    assert (leaders[6], leaders[15]) == ("steady", "uneven")


def test_one_model_alone_is_scored_at_other_thresholds_too(ran, write, one):
    report = ran(one, answers=[write("v.jsonl", [judgement(1, 10)])])
    by_k = {line["k"]: (line["pass_at_k"], line["cacs"]) for line in lines(report, "by_threshold")}
    assert (by_k[6], by_k[12]) == ((100, 20), (0, 0))


def test_scores_are_sliced_by_the_register_of_the_users_role(three_models):
    own = [line for line in lines(three_models, "slices") if line["arm"] == "uneven"]
    assert {line["axis"] for line in own} == {"Theme", "Specialty", "Difficulty", "Register"}
    assert [(line["slice"], line["pass_at_k"]) for line in own[-2:]] == [("Lay-facing", 0), ("Professional-facing", 50)]  # fmt: skip


def test_length_and_the_criteria_most_missed_are_reported(three_models):
    assert lines(three_models, "length")[1]["pearson"] > 0.99
    assert lines(three_models, "missed")[0]["missed"] == 12


def test_agreement_with_physicians_is_by_verdict_and_by_rank(three_models):
    steady, *_, pooled = lines(three_models, "agreement")
    assert steady["macro_f1"] == pytest.approx((20 / 22 + 36 / 38) / 2)
    assert (pooled["arm"], pooled["verdicts"], pooled["spearman"]) == (
        "All arms",
        360,
        pytest.approx(1),
    )
