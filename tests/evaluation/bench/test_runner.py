import csv
import hashlib
import json
import re
import threading
import time
from collections import Counter

import pytest
from filelock import FileLock
from openpyxl import load_workbook

from evaluation.bench import runner
from evaluation.bench.comparing import compare_runs
from evaluation.bench.manifest import CANCEL, LOCK, read_manifest
from evaluation.bench.samples import SAMPLES, sample_plan
from evaluation.bench.sdt.outcome import SdtOutcome
from evaluation.bench.store import open_store
from evaluation.bench.study import Study
from knowledge.errors import BianzhengError, InputError
from tests.evaluation.bench.conftest import lines
from tests.evaluation.bench.files import NOTE, SDT, sdt_case
from tests.scripted import Hang, Raw, prompt_in


@pytest.fixture
def sheet(write):
    """Eight cases, each with one request, which shows its number."""
    rows = [{"id": n, "note": f"第{n}例", "options": "甲;乙", "syndrome": "A"} for n in range(8)]
    return write("sheet.jsonl", rows)


def asked(server):
    return Counter(int(re.search(r"第(\d)例", prompt_in(body))[1]) for body in server.requests)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("language", ["zh", "en"])
def test_each_sample_is_detected_and_reported_with_no_model(assistant, folder, name, language):
    plan = sample_plan(name).model_copy(update={"language": language, "limit": 3})
    report = runner.run(Study(plan, assistant), folder)
    assert (report.summary["format"], report.warnings) == (name, [])
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert 'class="intervals"' in page
    assert not re.search(r"<script|https?:|src=|href=", page)


def test_the_manifest_says_what_was_run(ran, sheet, scripted, folder, pack):
    ran(sheet, scripted("答案：A"), arms=["zero-shot,temperature=0.5"], limit=2)
    manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
    assert manifest["plan"]["file"]["sha256"] == hashlib.sha256(sheet.read_bytes()).hexdigest()
    assert manifest["plan"]["arms"][0]["temperature"] == 0.5
    facts = [manifest[name] for name in ("model", "models_reported", "knowledge", "state", "done", "completion_tokens")]  # fmt: skip
    assert facts == ["scripted", ["scripted"], pack.version, "done", 2, 8]
    assert manifest["seconds"] > 0
    sheet = load_workbook(folder / "report.xlsx")["Manifest"]
    shown = dict(sheet.values)
    assert sheet.column_dimensions["B"].width > 64  # The hash can be read.
    assert (shown["Arms"], shown["Completion tokens"]) == ("zero-shot,temperature=0.5", "8")


def test_a_report_reads_outcomes_in_brief_and_the_export_has_them_whole(ran, folder):
    ran(SDT, limit=1)
    whole = json.loads((folder / "outcomes.jsonl").read_bytes())
    with open_store(folder) as store:
        ((run,),) = store.results([("knowledge", 0, whole["case"])], SdtOutcome).values()
    assert (whole["repetition"], len(whole["judged"]["syndrome"]["matrix"])) == (1, 10)
    assert run[whole["case"]].judged["syndrome"].matrix == ()


def test_arms_with_long_names_each_get_their_own_submission(ran, sheet, scripted, folder):
    arms = [f"zero-shot,model={'m' * 60},temperature={each}" for each in (0, 0.5, 1)]
    ran(sheet, scripted("答案：A"), arms=arms, limit=1)
    assert len(list(folder.glob("submission*.txt"))) == 3


def test_the_submission_scores_what_the_run_did(ran, scored, folder):
    assert ran(SDT).summary["total"] == scored(SDT, folder / "submission.txt")["total"]


def test_a_split_without_gold_still_gets_its_submission(ran, write, folder):
    case = {
        name: value for name, value in sdt_case().items() if "Options" in name or "Data" in name
    }
    report = ran(write("c.jsonl", [case]))
    assert (report.summary["total"], len(report.warnings)) == (None, 1)
    assert (folder / "submission.txt").read_text(encoding="utf-8").startswith("1@心悸失眠;")


def test_a_cancelled_run_resumes_with_no_finished_case_repeated(ran, sheet, scripted, folder):
    def cancelling(_):
        (folder / CANCEL).touch()
        return Hang()

    first = scripted("答案：A", "答案：A", "答案：A", cancelling)
    with pytest.raises(runner.CancelledError):
        ran(sheet, first, arms=["zero-shot"], parallel=1)
    assert (read_manifest(folder).state, read_manifest(folder).done) == ("cancelled", 3)
    second = scripted("答案：B")
    assert ran(sheet, second, arms=["zero-shot"]).summary["syndrome"] == 3 / 8
    assert asked(second) == Counter(range(3, 8))


def test_a_dead_server_stops_the_run_and_its_cases_are_tried_again(ran, sheet, scripted, folder):
    with pytest.raises(BianzhengError, match="several times in a row"):
        ran(sheet, scripted("答案：A", Raw(401)), arms=["zero-shot"], parallel=1)
    assert read_manifest(folder).state == "failed"
    server = scripted("答案：A")
    assert ran(sheet, server, arms=["zero-shot"]).summary["syndrome"] == 1
    assert asked(server) == Counter(range(1, 8))


def test_arms_take_turns_and_a_quick_one_does_not_hide_a_dead_server(ran, sheet, scripted, folder):
    with pytest.raises(BianzhengError, match="several times in a row"):
        ran(sheet, scripted(Raw(401)), arms=["knowledge", "zero-shot"], parallel=1)
    with open_store(folder) as store:
        assert store.finished() == {("knowledge", 0, str(n)) for n in range(5)}


def test_progress_tells_the_time_left(study, sheet, scripted, folder, monkeypatch):
    monkeypatch.setattr(runner, "_TICK_SECONDS", 0.001)
    told = {}
    ready = study(sheet, scripted("答案：A"), arms=["zero-shot"], limit=3, parallel=1)
    runner.run(ready, folder, lambda now: told.setdefault(now.done, now.seconds_left))
    assert (told[0], told[1] > 0, told[3]) == (None, True, 0)


def test_requests_at_once_are_bounded(ran, sheet, scripted):
    inside, most, three = [], [], threading.Barrier(3, timeout=10)

    def reply(_):
        inside.append(1)
        most.append(len(inside))
        three.wait()
        time.sleep(0.02)
        inside.pop()
        return "答案：A"

    ran(sheet, scripted(reply), arms=["zero-shot"], parallel=3, limit=6)
    assert max(most) == 3


def test_more_arms_join_a_run_and_another_file_does_not(ran, sheet, scripted):
    server = scripted("答案：A")
    ran(sheet, server, arms=["zero-shot"], limit=1)
    ran(sheet, server, arms=["zero-shot", "chain-of-thought"], limit=1)
    assert len(server.requests) == 2
    with pytest.raises(InputError, match="differs in: file"):
        ran(SDT)


def test_two_processes_cannot_share_a_folder(ran, folder):
    folder.mkdir()
    with FileLock(folder / LOCK), pytest.raises(InputError, match="going on already"):
        ran(SDT)


def test_finished_runs_are_compared_on_the_cases_that_both_have(
    study, sheet, scripted, tmp_path, assistant
):
    for name, limit in (("A", 6), ("B", None)):
        runner.run(
            study(sheet, scripted(f"答案：{name}"), arms=["zero-shot"], limit=limit),
            tmp_path / name,
        )
    (line,) = lines(compare_runs(assistant, [tmp_path / "A", tmp_path / "B"]), "comparisons")
    assert (line["arm"], line["difference"], line["p_case"]) == ("Zero-shot · #2", -1, 2 / 2**6)
    sheet.write_bytes(sheet.read_bytes().replace(b'"A"', b'"B"'))
    with pytest.raises(InputError, match="has changed since the run"):
        compare_runs(assistant, [tmp_path / "A", tmp_path / "B"])


def test_users_text_stays_text_in_every_export(ran, write, folder):
    ids = ["=1+1", "+SUM(A1)", "@cmd", "<img src=x>\x07"]
    ran(write("c.jsonl", [{"id": id, "note": NOTE, "syndrome": "心脾两虚"} for id in ids]))
    with (folder / "cases.csv").open(encoding="utf-8-sig") as file:
        assert [row["case"] for row in csv.DictReader(file)][:3] == [f"'{id}" for id in ids[:3]]
    cells = load_workbook(folder / "report.xlsx")["Cases"]["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [
        (id.rstrip("\x07"), "s") for id in ids
    ]
    assert "<img" not in (folder / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no rows"),
        ("a,b\n1,2\n", r"not recognised \(columns: a, b\)"),
        ('{"note": "x", "id": 1}\n{"note": \n{"note": "y"}\n', "line 2: it is not valid JSON"),
        ('{"problem": "x", "sanswer": "y"}', "LLMEval-Med"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(study, write, content, cause):
    with pytest.raises(InputError, match=cause):
        study(write("file.txt", content))


def test_a_file_over_the_limit_is_refused_unread(study, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(201 << 20)
    with pytest.raises(InputError, match="201 MB and the limit is 200 MB"):
        study(tmp_path / "huge.json")


def test_a_real_model_keeps_to_an_arms_budget(study, real_url, write, folder):
    sheet = write("s.jsonl", [{"note": "失眠", "options": "心脾两虚;痰热扰心", "syndrome": "A"}])
    report = runner.run(
        study(sheet, real_url, arms=["zero-shot,max_tokens=24"], timeout=120), folder
    )
    (cost,) = lines(report, "cost")
    assert (cost["calls"], cost["failed"]) == (1, 0)
    assert 0 < cost["completion_tokens"] <= 24
