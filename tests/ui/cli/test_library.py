import json

import pytest

from agent.assistant import Assistant
from tests.knowledge.importers.samples import PAIRS


@pytest.fixture(autouse=True)
def _own_library(clinic, pack, monkeypatch):
    clinic.assistant = Assistant(clinic.settings, pack)
    monkeypatch.setattr("ui.cli.library.lower_priority", lambda: None)


def test_a_source_is_imported_listed_asked_and_removed(run, tmp_path):
    (path := tmp_path / "问答.csv").write_text(PAIRS, encoding="utf-8")
    assert "line 2, pair" in run("import", "--preview", str(path)).output
    assert json.loads(run("import", "--json", str(path)).output)["added"] == 3
    assert "问答.csv: 3 pairs" in run("import", "--list").output
    assert "养心安神。" in run("ask", "云杉安神颗粒的功效").output
    assert run("import", "--remove", "1").output == "Removed 3 records.\n"
    assert not json.loads(run("ask", "--json", "云杉安神颗粒的功效").output)["found"]


def test_a_missing_file_is_unusable_input(run, tmp_path):
    result = run("import", str(tmp_path / "none.csv"))
    assert result.exit_code == 2
    assert "none.csv: it cannot be read" in result.output


def test_the_anchor_is_off_until_it_is_distilled(run):
    assert json.loads(run("anchor", "--json").output) == {"on": False, "anchor": None}
    assert run("anchor", "on").exit_code == 2
