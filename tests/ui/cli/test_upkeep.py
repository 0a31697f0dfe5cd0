import json
import os
import subprocess
import sys

import pytest

from agent.accounts.sessions import Sessions
from tests.records import PASSWORD
from ui.cli import launcher


def answer(result):
    return result.exit_code, json.loads(result.stdout)


def test_verify_exits_with_1_and_names_the_event(run, visit, tamper):
    status, report = answer(run("audit", "verify", "--json"))
    assert (status, report["ok"], report["conclusions"]) == (0, True, 3)
    tamper("UPDATE events SET author = 'x' WHERE seq = 4")
    result = run("audit", "verify")
    assert result.exit_code == 1
    assert f"event 4: visit {visit}: The event does not match" in result.stdout


def test_a_backup_exposes_a_cut_that_took_the_head_along(run, clinic, tamper):
    clinic.store.record("note", "local")
    earlier = clinic.store.head.read()
    clinic.store.record("note", "local")
    against = ("audit", "verify", "--against", answer(run("backup", "--json"))[1]["path"])
    assert run(*against).exit_code == 0
    tamper("DELETE FROM events WHERE seq = 2")
    clinic.store.head.write(earlier)
    assert (run("audit", "verify").exit_code, run(*against).exit_code) == (0, 1)


def test_export_writes_a_file_or_standard_output(run, visit, tmp_path):
    file = tmp_path / "轨迹.jsonl"
    assert answer(run("audit", "export", str(file), "--json"))[1]["visits"] == 1
    assert run("audit", "export", "--visit", visit).stdout == file.read_text(encoding="utf-8")
    assert run("audit", "export", str(file)).exit_code == 2
    assert run("audit", "export", "--visit", "none").exit_code == 2


def test_backup_and_restore_take_a_folder(run, clinic, visit, tmp_path):
    status, made = answer(run("backup", f"{tmp_path}/备份/", "--json"))
    assert (status, made["head"]) == (0, clinic.store.head.read().hash)
    status, refusal = answer(run("restore", f"{tmp_path}/备份", "--json"))
    assert (status, refusal["error"]["code"]) == (1, "folder_in_use")
    clinic.store.close()
    assert answer(run("restore", f"{tmp_path}/备份", "--json"))[1]["path"] == made["path"]
    assert run("restore").exit_code == 2


def test_users_are_added_changed_and_listed(run, clinic, visit):
    _, added = answer(run("users", "add", "林医生", "--json", input=f"{PASSWORD}\r\n"))
    assert (added["roles"], added["inherited"]) == (["physician"], 1)
    assert Sessions(clinic.store).sign_in("林医生", PASSWORD, "here")
    run("users", "change", "林医生", "--role", "administrator", "--role", "physician")
    secret = run("users", "token", "林医生", "--label", "HIS").stdout.strip()
    assert Sessions(clinic.store).by_token(secret).roles == ("physician", "administrator")
    _, listed = answer(run("users", "--json"))
    assert run("users", "revoke", listed["tokens"][0]["id"]).exit_code == 0
    run("users", "disable", "林医生")
    assert run("users", "list").stdout == "林医生 (physician, administrator, disabled)\n"


def test_the_desktops_visits_can_be_left_and_handed_over_later(run, clinic, visit):
    run("users", "add", "lin", "--no-inherit", input=PASSWORD)
    assert answer(run("users", "hand-over", "local", "lin", "--json")) == (0, {"visits": 1})


@pytest.mark.parametrize("arguments", [("add", "lin"), ("token", "nobody"), ("revoke", "0")])
def test_unusable_input_exits_with_2(run, arguments):
    status, refusal = answer(run("users", *arguments, "--json", input=""))
    assert (status, set(refusal["error"])) == (2, {"code", "message"})


def failed(run):
    status, report = answer(run("doctor", "--json"))
    return status, [check["name"] for check in report["checks"] if check["status"] == "fail"]


def test_doctor_passes_a_sound_folder_and_names_what_is_wrong(run, clinic, visit):
    assert failed(run) == (0, [])
    clinic.settings = clinic.settings.model_copy(update={"host": "0.0.0.0"})
    clinic.store.head.path.unlink()
    assert failed(run) == (1, ["databases", "serving"])


AWKWARD = "/诊所 100%/it's $HOME"


@pytest.mark.skipif(os.name == "nt", reason="It needs sh.")
def test_the_unix_launchers_pass_an_awkward_folder_on():
    command = ["printenv", "BIANZHENG_HOME"]
    script = launcher.for_macos(command, AWKWARD)[1]
    entry = dict(
        line.split("=", 1) for line in launcher.for_linux(command, AWKWARD)[1].splitlines()[1:]
    )
    # As the desktop entry specification undoes it: the value's escapes, then the shell's quoting.
    unescaped = entry["Exec"].replace("\\\\", "\\").replace("%%", "%")
    for line in (script, unescaped):
        assert subprocess.check_output(["sh", "-c", line]).decode() == f"{AWKWARD}\n"


def test_the_windows_launcher_switches_to_utf8_before_any_path():
    text = launcher.for_windows([r"C:\张 三\python.exe", "app.py"], r"D:\100%")[1]
    assert text.partition("chcp 65001")[0].isascii()
    assert 'set "BIANZHENG_HOME=D:\\100%%"\r\n"C:\\张 三\\python.exe" "app.py"\r\n' in text


def test_the_launcher_is_executable(run, tmp_path):
    path = answer(run("launcher", str(tmp_path), "--json"))[1]["path"]
    assert os.access(path, os.X_OK)


def test_a_missing_package_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "platformdirs", None)
    result = run("launcher")
    assert result.exit_code == 1
    assert "install it again" in result.output
    assert "platformdirs" in result.output
