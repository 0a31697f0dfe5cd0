import json

import pytest

from agent.assistant import Assistant
from agent.settings import load_settings
from evaluation.bench import runner, scores
from evaluation.bench.plan import Arm, Input, Plan
from evaluation.bench.study import Study


@pytest.fixture
def write(tmp_path):
    """Writes text, or rows as JSON Lines, and gives the path."""

    def written(name, content, encoding="utf-8"):
        if not isinstance(content, str):
            content = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in content)
        (tmp_path / name).write_bytes(content.encode(encoding))
        return tmp_path / name

    return written


def plan_of(file, *, arms=(), answers=(), labels=(), gold=None, **settings):
    return Plan.of(
        file=Input.of(file),
        gold=gold and Input.of(gold),
        arms=[Arm.parse(arm) for arm in arms],
        answers=[Input.of(each) for each in answers],
        labels=[Input.of(each) for each in labels],
        **{"language": "en"} | settings,
    )


@pytest.fixture
def scored(pack):
    """The summary of answers made elsewhere."""
    return lambda file, *answers, **settings: scores.score(
        plan_of(file, answers=answers, **settings), pack
    )[0]


@pytest.fixture
def study(assistant, pack, home):
    """With a `server`, that is the configured model."""

    def make(file, server=None, **settings):
        own = assistant
        if server:
            home.mkdir(exist_ok=True)
            url = getattr(server, "url", server)
            model = {"model_url": url, "model": "scripted", "model_timeout": 20}
            own = Assistant(load_settings(**model), pack)
        return Study(plan_of(file, **settings), own)

    return make


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def ran(study, folder):
    """Runs in `folder`, and gives the report."""
    return lambda *arguments, **settings: runner.run(study(*arguments, **settings), folder)


@pytest.fixture(autouse=True)
def _little_knowledge(monkeypatch):
    """Reading the whole pack for the overlap would be most of each test's time."""
    monkeypatch.setattr("evaluation.bench.sdt.analysis.knowledge_texts", lambda _: [])


def lines(report, name):
    """A table's lines, in English."""
    (table,) = (table for table in report.tables if table.name == name)
    return [
        {key: getattr(value, "en", value) for key, value in line.items()} for line in table.lines
    ]
