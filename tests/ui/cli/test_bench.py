import json
import subprocess
import sys

import pytest

from tests.browser import ROOT
from tests.evaluation.bench.files import PREMISES, SDT


@pytest.fixture(autouse=True)
def _usual_priority(monkeypatch):
    monkeypatch.setattr("ui.cli.bench.lower_priority", lambda: None)


def test_a_run_prints_its_summary_and_resumes_with_its_own_settings(run, tmp_path):
    command = ("bench", "run", str(SDT), "--out", str(tmp_path), "--json")
    first = json.loads(run(*command, "--limit", "2", "--kappa", "0.25,0.75").stdout)
    assert list(first)[:6] == [
        "cases",
        "findings",
        "pathogenesis",
        "syndrome",
        "explanation",
        "total",
    ]
    assert list(first["arms"]) == ["knowledge,kappa=0.25", "knowledge,kappa=0.75"]
    assert json.loads(run(*command).stdout) == first


def test_a_folder_with_another_files_run_is_refused(run, tmp_path):
    run("bench", "run", str(PREMISES), "--out", str(tmp_path), "--limit", "1")
    result = run("bench", "run", str(SDT), "--out", str(tmp_path))
    assert result.exit_code == 2
    assert "differs in: file" in result.stderr


def test_two_runs_are_compared(run, tmp_path):
    for name in "ab":
        run("bench", "run", str(SDT), "--out", str(tmp_path / name), "--limit", "2")
    result = run("bench", "compare", str(tmp_path / "a"), str(tmp_path / "b"))
    assert "\n知识判定 · #2\t知识判定 · #1\t证型\t0.000" in result.stdout
    assert "two or more" in run("bench", "compare", str(tmp_path / "a")).stderr


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--arm=base_original", "needs a model"),
        ("--arm=g1", "has no arm g1"),
        ("--arm=arithmetic,heat=1", "Setting heat"),
        ("--arm=arithmetic,temperature=1", "no use for temperature"),
        ("--repetitions=0", "Setting repetitions"),
    ],
)
def test_a_run_that_cannot_start_says_why(run, tmp_path, option, cause):
    result = run("bench", "run", str(PREMISES), "--out", str(tmp_path / "run"), option)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_run_on_all_cores_gives_what_one_core_does(run, tmp_path):
    rows = PREMISES.read_text(encoding="utf-8").splitlines() * 3
    problems = tmp_path / "problems.jsonl"
    problems.write_text("\n".join(json.dumps(json.loads(row) | {"id": n}) for n, row in enumerate(rows)))  # fmt: skip
    command = ["bench", "run", str(problems), "--out"]
    run(*command, str(tmp_path / "one"), "--one-core")
    subprocess.run([sys.executable, "app.py", *command, tmp_path / "all"], cwd=ROOT, check=True)
    one, spread = ((tmp_path / name / "cases.csv").read_bytes() for name in ("one", "all"))
    assert (spread, spread.count(b"\n")) == (one, 1 + 2 * len(rows))


def test_scoring_loads_nothing_heavy():
    samples = [str(SDT.with_name(f"sample-clinconsensus{end}.jsonl")) for end in ("", "-verdicts")]
    command = [sys.executable, "-X", "importtime", "app.py", "bench", "score", *samples, "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["rubric_accuracy"] == 60
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "evaluation.bench.scores" in loaded
    assert not loaded & {"scipy", "numpy", "pandas", "gradio", "openpyxl", "langgraph", "jieba"}
