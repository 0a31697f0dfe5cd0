import time

import pytest

from agent.assistant import Assistant
from agent.settings import load_settings
from evaluation.bench import runs as module
from evaluation.bench.examining import examine
from evaluation.bench.runs import Runs
from knowledge.errors import InputError, NotFoundError
from tests.evaluation.bench.conftest import plan_of
from tests.evaluation.bench.files import PREMISES, SDT
from tests.scripted import Hang


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def runs_of(home, pack):
    home.mkdir()
    return lambda user: Runs(Assistant(load_settings(), pack), user)


def test_a_killed_run_is_its_owners_alone_and_resumes_where_it_stopped(
    runs_of, scripted, monkeypatch
):
    server = scripted("The answer is 315", "The answer is 72", Hang())
    monkeypatch.setenv("BIANZHENG_MODEL_URL", server.url)
    monkeypatch.setenv("BIANZHENG_MODEL", "scripted")
    runs = runs_of("甲")
    id = runs.start(plan_of(PREMISES, arms=["base_original"], parallel=1))
    wait_until(lambda: runs.get(id).done == 2 and len(server.requests) == 3)
    with pytest.raises(InputError, match="going on"):
        runs.resume(id)
    module._children[runs.folder(id)].kill()
    wait_until(lambda: runs.get(id).state == "interrupted")

    server.play("The answer is 0")
    runs.resume(id)
    wait_until(lambda: runs.get(id).state != "running")
    assert (runs.report(id).summary["accuracy"], len(server.requests)) == (2 / 6, 7)
    assert runs_of("乙").all() == {}
    for user, run, name in (
        ("乙", id, "report.json"),
        ("甲", id, "run.db"),
        ("甲", "..", "report.json"),
    ):
        with pytest.raises(NotFoundError):
            runs_of(user).file(run, name)
    wait_until(lambda: module._children[runs.folder(id)].poll() == 0)
    runs.delete(id)
    assert runs.all() == {}


def test_a_refused_run_leaves_no_files(runs_of, home):
    with pytest.raises(InputError, match="needs a model"):
        runs_of("甲").start(plan_of(SDT, arms=["zero-shot"]))
    assert not list(home.glob("bench/*/*"))


def test_a_large_file_is_examined_in_another_process(runs_of, write):
    rows = [{"id": n % 2999, "note": "心悸" * 200} for n in range(3000)]
    with pytest.raises(InputError, match="line 3000: case 0 is there twice") as refused:
        runs_of("甲").ask(examine, plan_of(write("large.jsonl", rows)))
    assert "出现了两次" in refused.value.text.zh
