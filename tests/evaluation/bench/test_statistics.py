import pytest

from evaluation.bench.statistics import (
    Contrast,
    by_run,
    compare,
    correlations,
    mean_interval,
    paired,
)


def runs(mean, deviation):
    return [[mean - deviation], [mean], [mean + deviation]]


def test_the_interval_is_seeded_and_near_the_normal_one():
    values = [0.0, 1.0] * 50
    assert mean_interval(values) == mean_interval(values) == pytest.approx((0.4, 0.6), abs=0.011)
    assert mean_interval([1.0]) == (None, None)


def test_cases_are_paired_after_averaging_their_repetitions():
    baseline = [[0.9, 0.0, 0.5, 0.1, 0.7, 0.3]]
    arm = [[value + (n + 1) / 50 for n, value in enumerate(baseline[0])], baseline[0]]
    line = paired(arm, baseline)
    assert (line["difference"], line["p_case"]) == pytest.approx((0.035, 2 / 2**6))


def test_equal_arms_do_not_differ():
    assert paired([[0.1, 0.3]], [[0.1, 0.3]]) == {"difference": 0, "low": 0, "high": 0, "p_case": 1}
    assert by_run(runs(0.5, 0), runs(0.4, 0)) == {}


def test_the_papers_run_level_checks_on_kimi():
    line = by_run(runs(0.576, 0.007), runs(0.496, 0.218))
    assert (round(line["p_run"], 2), round(line["p_spread"], 3)) == (0.59, 0.002)
    assert [round(line[f"spread_{name}"]) for name in ("ratio", "low", "high")] == [31, 5, 194]


def test_bonferroni_multiplies_by_the_size_of_the_family():
    better = Contrast({}, [[1, 2, 3, 4, 5, 6]], [[0] * 6])
    first, same, _ = compare([better, Contrast({}, [[1, 2]], [[1, 2]]), better])
    assert (first["p_bonferroni"], same["p_bonferroni"]) == pytest.approx((3 / 32, 1))


def test_a_constant_has_no_correlation():
    assert correlations([1, 2, 3], [1, 4, 100])["spearman"] == pytest.approx(1)
    assert correlations([1, 2, 3], [5, 5, 5])["pearson"] is None
    assert correlations([1, 2], [3, 4])["pearson"] is None
