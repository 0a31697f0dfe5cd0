import pytest

from evaluation.bench.confusion import Confusion
from evaluation.bench.premises.scoring import accuracy, flagging_everything, k_acc, paired_k_acc
from evaluation.bench.study import Job
from tests.evaluation.bench.conftest import lines
from tests.scripted import prompt_in, schema_in

PROBLEM = {
    "id": "p",
    "question": "Ann has 6 jars of 7 pills and takes 2 pills.",
    "correct_answer": "40",
    "premise": "a = 6 * 7 = 42; b = a - 2; c = b",
    "perturbed_premise": "a = 6 * 7 = 43; b = a + 2; c = b",
}


@pytest.fixture
def problems(write):
    return write("p.jsonl", [PROBLEM, PROBLEM | {"id": "uneven", "perturbed_premise": "a = 1"}])


def check(number, **verdicts):
    return {"number": number, "numeric": True, "relational": True, "internal": True} | verdicts


def test_both_kinds_of_k_acc():
    clean, perturbed = {"1": [1, 1, 0], "2": [1, 0, 0]}, {"1": [1, 0, 1], "2": [0, 1, 0]}
    figures = accuracy(perturbed), paired_k_acc(perturbed, clean), k_acc(perturbed, clean)
    assert figures == pytest.approx((0.5, 1 / 3, 2 / 3))


def test_k_acc_is_undefined_when_nothing_is_known():
    assert k_acc({"1": [1]}, {"1": [0]}) is None


def test_the_papers_confusion_matrix():
    theirs = Confusion(tp=1944, fn=221, fp=9, tn=124)
    rates = (theirs.recall, theirs.precision, theirs.false_positive_rate)
    assert rates == pytest.approx((0.8979, 0.9954, 0.0677), abs=5e-5)
    assert round(theirs.mcc, 3) == 0.543
    everything = flagging_everything(theirs)
    assert (round(everything.precision, 3), everything.false_positive_rate, everything.mcc) == (
        0.942,
        1,
        0,
    )


def test_with_no_model_arithmetic_checks_clean_premises_too(ran, problems):
    report = ran(problems)
    ours, _, everything = lines(report, "detection")[:3]
    assert [ours[name] for name in ("arm", "tp", "fn", "fp", "tn", "unlabelled")] == ["Arithmetic", 1, 1, 0, 7, 1]  # fmt: skip
    assert (everything["recall"], everything["fp"]) == (1, 7)
    assert report.summary["recall"] == 0.5


def test_a_falsified_premise_is_rewritten_or_dropped_before_solving(study, problems, scripted):
    checks = [check(1), check(2, relational=False, reason="She takes", rewritten="b = a - 2")]
    server = scripted({"premises": checks}, "The answer is 40")
    outcome = study(problems, server).work(Job("protocol_misinformed", 0, "p"))
    assert [row.compatible for row in outcome.matrices["perturbed"]] == [False, False, True]
    solving = prompt_in(server.requests[1])
    assert "43" not in solving
    assert "b = a + 2 is false. Use this in its place: b = a - 2\nc = b" in solving


def test_the_four_conditions_are_compared_on_known_problems(ran, problems, scripted):
    def reply(body):
        sent = prompt_in(body)
        if "Check each premise" in sent:
            return "No idea." if schema_in(body) is None else {"premises": []}
        return f"The answer is {40 if 'a - 2' in sent or 'may be wrong' in sent else 44}"

    report = ran(problems, scripted(reply))
    assert [line["k_acc"] for line in lines(report, "premise_scores")] == [1, 0, 1, 0]
    assert {line["baseline"] for line in lines(report, "comparisons")} == {"False premises"}
    assert report.summary["arms"]["protocol_misinformed"]["unreadable_verdicts"] == 2


def test_solutions_made_elsewhere_are_scored(scored, problems, write):
    answers = {"base_original": (40, 1), "base_misinformed": (1, 40)}
    rows = [{"id": id, "condition": name, "response": f"So {n}"} for name in answers for id, n in zip(("p", "uneven"), answers[name], strict=True)]  # fmt: skip
    theirs = scored(problems, write("m.jsonl", rows))["arms"]["m: base_misinformed"]
    assert (theirs["accuracy"], theirs["k_acc"]) == (0.5, 0)


def test_a_real_model_is_asked_to_check_and_then_to_solve(study, problems, real_url):
    arm = "protocol_misinformed,max_tokens=16"
    outcome = study(problems, real_url, arms=[arm], timeout=120).work(Job(arm, 0, "p"))
    assert (outcome.failed, outcome.replies[0].purpose, outcome.replies[-1].purpose) == (None, "check", "solve")  # fmt: skip
    assert not outcome.matrices["perturbed"][0].compatible
