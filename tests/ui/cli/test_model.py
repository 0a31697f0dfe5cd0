import json
import os
import subprocess
import sys

import pytest

from tests.browser import ROOT
from tests.notes import INSOMNIA
from tests.scripted import Raw


@pytest.fixture
def using(clinic, aided):
    def configure(server):
        clinic.assistant = aided(server.url, language="en")

    return configure


def test_with_no_model_it_says_how_to_set_one(run):
    result = run("model", "test")
    assert (result.exit_code, "BIANZHENG_MODEL_URL" in result.stderr) == (2, True)


def test_an_endpoint_that_answers_passes(run, using, scripted):
    using(scripted())
    assert "Enforces a schema: yes" in run("model", "test").stdout
    assert json.loads(run("model", "test", "--json").stdout)[0]["form"] == "json_schema"


def test_a_diagnosis_says_that_the_model_judged_it(run, using, scripted):
    using(scripted())
    assert "Judged by the model." in run("diagnose", INSOMNIA).stdout


def test_an_endpoint_that_fails_says_why(run, using, scripted):
    using(scripted(Raw(401)))
    result = run("model", "test")
    assert (result.exit_code, "does not accept the key" in result.stdout) == (1, True)
    assert "does not accept the key" in run("diagnose", INSOMNIA).stdout


def test_calibration_reports_every_arm_and_its_choice(run, using, scripted):
    using(scripted())
    assert (
        "Knowledge judge alone (chosen by calibration)"
        in run("model", "calibrate", "--limit", "12").stdout
    )
    printed = json.loads(run("model", "calibrate", "--limit", "1", "--json").stdout)
    assert set(printed["measures"]) == {"knowledge", "zero_shot", "light", "full", "both"}
    printed = json.loads(run("model", "calibrate", "--limit", "1", "--light", "--json").stdout)
    assert set(printed["measures"]) == {"knowledge", "zero_shot", "light"}


def test_a_file_without_labels_is_refused(run, using, scripted, tmp_path):
    using(scripted())
    (tmp_path / "notes.jsonl").write_text(json.dumps({"text": INSOMNIA}))
    assert run("model", "calibrate", str(tmp_path / "notes.jsonl")).exit_code == 2


@pytest.mark.skipif(os.name != "posix", reason="The stand-in server is a shell script.")
def test_serve_starts_the_server_on_loopback_with_reporting_off(tmp_path):
    stand_in = tmp_path / "llama-server"
    stand_in.write_text('#!/bin/sh\necho "ran $* $HF_HUB_DISABLE_TELEMETRY"\n')
    stand_in.chmod(0o755)
    command = [sys.executable, ROOT / "app.py", "model", "serve", "own.gguf"]
    environment = os.environ | {"PATH": str(tmp_path)}
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines()[-1].startswith("ran --model own.gguf")
    assert ran.stdout.endswith("--host 127.0.0.1 --port 8000 1\n")
